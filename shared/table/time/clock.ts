import type { Seat } from "../../game.ts";
import { DAY, SECOND } from "../../time.ts";
import { afterWaking, NO_REST, restApplies, wakingBetween, type Rest, type Span } from "./rest.ts";
import type { TableState, Turn } from "../state.ts";

const REMINDER_SHARE = 0.8;
/** How long a table without a clock waits before the others may seat a stand-in. */
const PATIENCE = 7 * DAY;

/** One person's time for one turn. It keeps the sleep hours that it began with, so changing them gains nothing. */
export interface Clock {
  readonly rest: Rest;
  readonly remindAt: number | null;
  /** The deadline or, at a table without a clock, when a stand-in may be seated. */
  readonly endsAt: number;
}

function startClock({ secondsPerMove }: TableState, own: Rest, now: number): Clock {
  if (secondsPerMove === null) {
    const rest = { ...own, sleep: null };
    return { rest, remindAt: null, endsAt: afterWaking(rest, now, PATIENCE) };
  }
  const rest = restApplies(secondsPerMove) ? own : NO_REST;
  const time = secondsPerMove * SECOND;
  return {
    rest,
    remindAt: afterWaking(rest, now, Math.round(time * REMINDER_SHARE)),
    endsAt: afterWaking(rest, now, time),
  };
}

/** A holiday that begins or ends moves the rest of the time, and leaves what was used as it is. */
export function withHoliday(
  table: TableState,
  clock: Clock,
  holiday: Rest["holiday"],
  now: number,
): Clock {
  const same = holiday?.from === clock.rest.holiday?.from && holiday?.to === clock.rest.holiday?.to;
  if (same || !restApplies(table.secondsPerMove)) return clock;
  const rest = { ...clock.rest, holiday };
  const moved = (time: number): number =>
    time <= now ? time : afterWaking(rest, now, wakingBetween(clock.rest, now, time));
  return { rest, remindAt: clock.remindAt && moved(clock.remindAt), endsAt: moved(clock.endsAt) };
}

/** A clock that stood still for a while, and has the time left that it had before. */
export function skipping({ rest, remindAt, endsAt }: Clock, { from, to }: Span): Clock {
  const moved = (time: number): number =>
    time <= from ? time : afterWaking(rest, to, wakingBetween(rest, from, time));
  return { rest, remindAt: remindAt && moved(remindAt), endsAt: moved(endsAt) };
}

export function deadlineOf(table: TableState, turn: Turn | undefined): number | null {
  return table.secondsPerMove === null ? null : (turn?.clock?.endsAt ?? null);
}

export function replaceableAt(table: TableState, turn: Turn | undefined): number | null {
  return table.secondsPerMove === null ? (turn?.clock?.endsAt ?? null) : null;
}

/** Only a person who is at the table has a clock. */
export function clockFor(table: TableState, seat: Seat, now: number): Clock | null {
  const occupant = table.seats[seat];
  if (occupant.kind !== "person" || occupant.presence !== "here") return null;
  return startClock(table, occupant.profile.rest, now);
}
