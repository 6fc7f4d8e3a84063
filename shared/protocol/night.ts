import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import * as m from "./messages.ts";
import { clientId, WholeNumber, ZoneSchema } from "./requests.ts";
import { time } from "./snapshot.ts";

function isLocalTime(text: string): boolean {
  const instant = /^2\d{3}-\d\d-\d\dT\d\d:\d\d$/.test(text) ? Date.parse(`${text}Z`) : NaN;
  return !Number.isNaN(instant) && new Date(instant).toISOString().startsWith(text);
}

/** `PUT /api/clubs/:id/night` */
export const NightPlanSchema = v.object({
  /** By the zone's clocks, such as "2027-01-08T19:30". */
  start: v.pipe(v.string(), v.check(isLocalTime, m.badLocalTime)),
  zone: v.pipe(ZoneSchema, v.regex(/^[A-Za-z][\w+/-]*$/, m.badZone)),
  weekly: v.optional(v.boolean(), false),
  secondsPerMove: v.pipe(
    WholeNumber,
    v.minValue(LIMITS.shortestPace, m.badNightPace),
    v.maxValue(LIMITS.night.longestPace, m.badNightPace),
  ),
  /** The `rev` of the night that was seen, or `null` for none, so that it cannot overwrite a newer one. */
  from: v.optional(v.nullable(WholeNumber)),
});
export type NightPlan = v.InferOutput<typeof NightPlanSchema>;

/** `POST /api/clubs/:id/night/presence` */
export const AttendanceSchema = v.object({
  /** The client's own name for this request, so that a repeated `here` does not ask for a second game. */
  id: v.optional(clientId),
  /** `here` asks for one game. `still` keeps that from lapsing, and `bots` starts it with those who wait. */
  say: v.picklist(["here", "still", "bots", "gone"]),
});
export type Attendance = v.InferOutput<typeof AttendanceSchema>;

export const NightSchema = v.object({
  rev: WholeNumber,
  zone: v.string(),
  weekly: v.boolean(),
  secondsPerMove: WholeNumber,
  /** These three are of the night that is on, or else of the next. */
  opensAt: time,
  startsAt: time,
  endsAt: time,
  /** The members who are there and want a seat, the longest waiting first. */
  present: v.array(WholeNumber),
  /** The live table of the club's at which the caller is playing. */
  yourTable: v.nullable(v.string()),
});
export type NightView = v.InferOutput<typeof NightSchema>;
