import type { Seat } from "../../game.ts";
import { DAY, SECOND } from "../../time.ts";
import { afterWaking, NO_REST, restApplies, wakingBetween, type Rest, type Span } from "./rest.ts";
import { isPaused, type Person, type TableState, type Turn } from "../state.ts";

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

function startClock(table: TableState, person: Person, now: number): Clock {
  const { secondsPerMove } = table;
  const own = person.profile.rest;
  if (secondsPerMove === null) {
    const rest = { ...own, sleep: null };
    return { rest, remindAt: null, endsAt: afterWaking(rest, now, PATIENCE) };
  }
  const rest = restApplies(secondsPerMove) ? own : NO_REST;
  const time = secondsPerMove * SECOND + bankOf(table, person);
  return {
    rest,
    remindAt: afterWaking(rest, now, Math.round(time * REMINDER_SHARE)),
    endsAt: afterWaking(rest, now, time),
  };
}

/** What a person had in reserve when their last turn ended, in milliseconds. */
export function bankOf({ bankSeconds = 0 }: TableState, person: Person): number {
  return person.bank ?? bankSeconds * SECOND;
}

/**
 * What is left on a clock that stops is its owner's bank, so whatever moved the deadline counts.
 * The bank never outgrows its start, or a run of planned moves would earn weeks.
 */
export function bankTimeLeft(table: TableState, { seat, clock }: Turn, now: number): void {
  const person = table.seats[seat];
  if (!table.bankSeconds || !clock || person.kind !== "person") return;
  const left = wakingBetween(clock.rest, clockTime(table, now), clock.endsAt);
  person.bank = Math.min(table.bankSeconds * SECOND, left);
}

/** A clock with its reminder and its end both moved. */
export function retimed(clock: Clock, moved: (time: number) => number): Clock {
  return {
    ...clock,
    remindAt: clock.remindAt && moved(clock.remindAt),
    endsAt: moved(clock.endsAt),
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
  return retimed({ ...clock, rest }, (time) =>
    time <= now ? time : afterWaking(rest, now, wakingBetween(clock.rest, now, time)),
  );
}

/** A clock that stood still for a while, and has the time left that it had before. */
export function skipping(clock: Clock, { from, to }: Span): Clock {
  const { rest } = clock;
  return retimed(clock, (time) =>
    time <= from ? time : afterWaking(rest, to, wakingBetween(rest, from, time)),
  );
}

export function deadlineOf(table: TableState, turn: Turn | undefined): number | null {
  return table.secondsPerMove === null || isPaused(table) ? null : (turn?.clock?.endsAt ?? null);
}

export function replaceableAt(table: TableState, turn: Turn | undefined): number | null {
  return table.secondsPerMove === null && !isPaused(table) ? (turn?.clock?.endsAt ?? null) : null;
}

/** Only a person who is at the table has a clock. */
export function clockFor(table: TableState, seat: Seat, now: number): Clock | null {
  const occupant = table.seats[seat];
  if (occupant.kind !== "person" || occupant.presence !== "here") return null;
  return startClock(table, occupant, clockTime(table, now));
}

/** The instant from which a clock's time counts: now, unless the clocks are held. */
export function clockTime({ play }: TableState, now: number): number {
  return Math.max(now, play?.clocksFrom ?? now);
}
