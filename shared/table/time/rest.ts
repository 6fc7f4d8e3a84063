import { instantOf, minutesAsleep, minutesIntoDay, offsetAt } from "../../local-time.ts";
import { DAY, MINUTE, type Sleep } from "../../time.ts";

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** When a player's clocks stand still and their notifications wait. */
export interface Rest {
  readonly zone: string;
  readonly sleep: Sleep | null;
  readonly holiday: Span | null;
}

export const NO_REST: Rest = { zone: "UTC", sleep: null, holiday: null };

/** People who play at a pace under an hour are at the table together, so nobody rests. */
export function restApplies(secondsPerMove: number | null): boolean {
  return secondsPerMove === null || secondsPerMove >= 3600;
}

export function isOnHoliday({ holiday }: Rest, time: number): boolean {
  return holiday !== null && holiday.from <= time && time < holiday.to;
}

/** The first night that ends after `time`. It follows the local clock through daylight saving. */
function nightAfter({ zone, sleep }: Rest, time: number): Span | null {
  if (!sleep || minutesAsleep(sleep) === 0) return null;
  const today = Math.floor((time + offsetAt(zone, time)) / DAY) * DAY;
  for (let bedtime = today - DAY + minutesIntoDay(sleep.from) * MINUTE; ; bedtime += DAY) {
    const to = instantOf(zone, bedtime + minutesAsleep(sleep) * MINUTE);
    if (to > time) return { from: Math.min(to, instantOf(zone, bedtime)), to };
  }
}

/** The stretches of waking time from `time` on. The last one, if there is a last, has no end. */
function* wakingSpans(rest: Rest, time: number): Generator<Span> {
  for (let from = time; ;) {
    const holiday = rest.holiday && rest.holiday.to > from ? rest.holiday : null;
    const night = nightAfter(rest, from);
    const next =
      holiday && night ? (holiday.from < night.from ? holiday : night) : (holiday ?? night);
    if (!next || next.from > from) yield { from, to: next?.from ?? Infinity };
    if (!next) return;
    from = next.to;
  }
}

/** The instant by which `span` of waking time has passed since `time`. */
export function afterWaking(rest: Rest, time: number, span: number): number {
  let left = span;
  for (const { from, to } of wakingSpans(rest, time)) {
    if (left <= to - from) return from + left;
    left -= to - from;
  }
  return Infinity;
}

/** `time` itself, unless the player is resting then. */
export function nextAwake(rest: Rest, time: number): number {
  return afterWaking(rest, time, 0);
}

export function wakingBetween(rest: Rest, start: number, end: number): number {
  let total = 0;
  for (const { from, to } of wakingSpans(rest, start)) {
    if (from >= end) break;
    total += Math.min(to, end) - from;
  }
  return total;
}
