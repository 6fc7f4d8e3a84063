import { HOUR, MINUTE, SECOND } from "../../time.ts";
import type { Draft } from "../draft.ts";
import { oweUpdate } from "../notifications/outbox.ts";
import { amendTurn, isPaused, peopleAt, statusOf, type TableState, type Turn } from "../state.ts";
import { type Clock, clockFor, clockTime, deadlineOf, skipping } from "./clock.ts";
import { lapsesAt } from "./due.ts";
import type { Span } from "./rest.ts";

/** An alarm that rings later than this could not ring on time, so the site was down. */
const LATE = 15 * SECOND;

/** Whether the site has been down since the table last looked. `known` are the spans that its host recorded. */
export function hasHadOutage(table: TableState, known: readonly Span[], now: number): boolean {
  if (statusOf(table) === "over") return false;
  if (isPaused(table)) return unmet(table, known).length > 0;
  return unmet(table, known).length > 0 || isLate(lapsesAt(table), now) || hasLateClock(table, now);
}

/**
 * Gives back the time during which nobody could move. A recorded outage is added to each running
 * clock. Of any other, nobody knows when it began, so the clocks start again.
 */
export function makeUpForOutages(draft: Draft, known: readonly Span[]): void {
  const { table, now } = draft;
  for (const outage of unmet(table, known)) {
    const lost = { from: clockTime(table, outage.from), to: outage.to };
    for (const { seat, clock } of runningTurns(table)) {
      if (clock && lost.from <= lost.to) amendTurn(table, seat, { clock: after(lost, clock) });
    }
    table.upSince = outage.to;
  }
  for (const { seat, clock } of hasLateClock(table, now) ? runningTurns(table) : []) {
    if (clock) amendTurn(table, seat, { clock: clockFor(table, seat, now) });
  }
  if (isLate(lapsesAt(table), now)) table.changedAt = now;
  // The site may be back from a backup, in which a list and its table were copied moments apart.
  for (const { person } of peopleAt(table)) oweUpdate(draft, person.profile.id);
}

function runningTurns(table: TableState): readonly Turn[] {
  return isPaused(table) ? [] : (table.play?.turns ?? []);
}

function unmet({ changedAt, upSince = 0 }: TableState, known: readonly Span[]): Span[] {
  return known.filter(({ to }) => to > Math.max(changedAt, upSince));
}

/**
 * A restart takes seconds, and is no reason to move a deadline that is hours away. A reminder that
 * it held up is due at its end, or its lateness would pass for an outage that nobody recorded.
 */
function after(outage: Span, clock: Clock): Clock {
  const { from, to } = outage;
  if (to - from >= MINUTE || clock.endsAt - to <= HOUR) return skipping(clock, outage);
  return { ...clock, remindAt: clock.remindAt && Math.max(clock.remindAt, to) };
}

function isLate(time: number | null | undefined, now: number): boolean {
  return (time ?? Infinity) < now - LATE;
}

function hasLateClock(table: TableState, now: number): boolean {
  const times = table.play?.turns.flatMap((turn) => [
    turn.clock?.remindAt,
    deadlineOf(table, turn),
  ]);
  return times?.some((time) => isLate(time, now)) ?? false;
}
