import { LIMITS } from "../../limits.ts";
import type { NightPlan, NightView } from "../../protocol/night.ts";
import { refuse, type Refusal } from "../../refusal.ts";
import { isOnHoliday } from "../../table/time/rest.ts";
import { DAY, MINUTE } from "../../time.ts";
import { oweNews } from "../news.ts";
import type { ClubDraft, ClubState, Member } from "../state.ts";
import { post } from "../webhook/posts.ts";
import { followPresent, liveTablesByMember, presentIn, seatPresent } from "./attendance.ts";
import * as m from "./messages.ts";
import { eveningAt, nextStart, type Schedule } from "./schedule.ts";

/** However often a night is moved, a club's members are reminded no more often than this. */
const BETWEEN_REMINDERS = 10 * MINUTE;

export interface Night extends Schedule {
  /** The club's revision when it was set. */
  readonly rev: number;
  readonly secondsPerMove: number;
  /** Of the night that is on, or else of the next. */
  readonly startsAt: number;
  /** When time alone next changes anything. */
  readonly dueAt: number;
}

/** The last reminder. It outlasts a night that is cancelled. */
export interface NightReminder {
  /** `null` once the members have been told that it is off. */
  readonly startsAt: number | null;
  readonly at: number;
}

export function planNight({ club, now }: ClubDraft, { from, ...plan }: NightPlan): Refusal | void {
  const { night } = club;
  const fields = ["start", "zone", "weekly", "secondsPerMove"] as const;
  if (night && fields.every((field) => night[field] === plan[field])) return;
  if (from !== undefined && from !== (night?.rev ?? null)) return refuse("changed", m.nightChanged);
  const startsAt = nextStart(plan, now);
  if (startsAt === null) return refuse("bad-night", m.nightPast);
  const days = LIMITS.night.daysAhead;
  if (startsAt > now + days * DAY) return refuse("bad-night", () => m.nightFar({ days }));
  club.night = { ...plan, rev: club.rev, startsAt, dueAt: now };
}

/** Games that have begun go on. */
export function cancelNight({ club }: ClubDraft): void {
  club.night = null;
}

/** Follows every command: moves on to the next night, reminds the members, and seats those who are there. */
export function tendNight(draft: ClubDraft): void {
  const { club, now } = draft;
  if (club.night && now >= eveningAt(club.night.startsAt).endsAt) {
    const startsAt = nextStart(club.night, now);
    club.night = startsAt === null ? null : { ...club.night, startsAt };
  }
  followPresent(draft);
  retractReminder(draft);
  const { night } = club;
  if (!night) return;
  if (now >= night.startsAt) seatPresent(draft, night);
  else if (now >= reminderDue(club, night)) remind(draft, night);
  const times = [reminderDue(club, night), night.startsAt, eveningAt(night.startsAt).endsAt];
  club.night = { ...night, dueAt: Math.min(...times.filter((time) => time > now)) };
}

function reminderDue({ nightReminder: last }: ClubState, { startsAt }: Night): number {
  if (last?.startsAt === startsAt) return Infinity;
  return Math.max(eveningAt(startsAt).remindAt, last ? last.at + BETWEEN_REMINDERS : 0);
}

function remind(draft: ClubDraft, { startsAt }: Night): void {
  const { club, now } = draft;
  club.nightReminder = { startsAt, at: now };
  for (const id of invitedTo(club, startsAt)) oweNews(club, id, { kind: "night", startsAt }, now);
  post(draft, { kind: "night", startsAt });
}

/** Whoever was reminded of a night hears if it is then cancelled or moved. */
function retractReminder({ club, now }: ClubDraft): void {
  const last = club.nightReminder;
  if (!last?.startsAt || last.startsAt <= now || last.startsAt === club.night?.startsAt) return;
  const news = { kind: "night", startsAt: last.startsAt, calledOff: true } as const;
  for (const id of invitedTo(club, last.startsAt)) oweNews(club, id, news, now);
  club.nightReminder = { ...last, startsAt: null };
}

/** The ids of the members who are not on holiday then. */
function invitedTo({ members }: ClubState, time: number): string[] {
  return members.flatMap(({ profile: { id, rest } }) => (isOnHoliday(rest, time) ? [] : id));
}

export function nightView(club: ClubState, you: Member | undefined, now: number): NightView | null {
  if (!club.night) return null;
  const { rev, zone, weekly, secondsPerMove } = club.night;
  const { opensAt, startsAt, endsAt } = eveningAt(club.night.startsAt);
  return {
    rev,
    zone,
    weekly,
    secondsPerMove,
    opensAt,
    startsAt,
    endsAt,
    present: presentIn(club, now).map(({ member }) => member.n),
    yourTable: (you && liveTablesByMember(club).get(you.n)) ?? null,
  };
}
