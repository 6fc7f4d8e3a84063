import { LIMITS } from "../../limits.ts";
import { instantOf } from "../../local-time.ts";
import { DAY, HOUR, MINUTE } from "../../time.ts";

export const WEEK = 7 * DAY;

/** A weekly night keeps to its zone's clocks when they change. */
export interface Schedule {
  /** The first night by the zone's clocks, such as "2027-01-08T19:30". */
  readonly start: string;
  readonly zone: string;
  readonly weekly: boolean;
}

interface Evening {
  readonly remindAt: number;
  /** From when members can say that they are there. */
  readonly opensAt: number;
  readonly startsAt: number;
  /** No table opens from then on. */
  readonly endsAt: number;
}

export function eveningAt(startsAt: number): Evening {
  const { reminderMinutes, earlyMinutes, hours } = LIMITS.night;
  return {
    remindAt: startsAt - reminderMinutes * MINUTE,
    opensAt: startsAt - earlyMinutes * MINUTE,
    startsAt,
    endsAt: startsAt + hours * HOUR,
  };
}

/** The start of the night that is on, or else of the next. `null` once the only one is over. */
export function nextStart({ start, zone, weekly }: Schedule, now: number): number | null {
  const first = Date.parse(`${start}Z`);
  const weeksPast = weekly ? Math.max(0, Math.floor((now - first) / WEEK) - 1) : 0;
  for (let wall = first + weeksPast * WEEK; ; wall += WEEK) {
    const startsAt = instantOf(zone, wall);
    if (eveningAt(startsAt).endsAt > now) return startsAt;
    if (!weekly) return null;
  }
}
