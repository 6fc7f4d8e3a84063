import { DAY, MINUTE, type Sleep } from "./time.ts";

export function minutesIntoDay(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

export function minutesAsleep({ from, to }: Sleep): number {
  return (minutesIntoDay(to) - minutesIntoDay(from) + 24 * 60) % (24 * 60);
}

/** Making a formatter takes far longer than using one. */
const offsetFormats = new Map<string, Intl.DateTimeFormat>();

function offsetFormat(zone: string): Intl.DateTimeFormat {
  const key = zone.toLowerCase();
  const format =
    offsetFormats.get(key) ??
    new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" });
  offsetFormats.set(key, format);
  return format;
}

export function isZone(zone: string): boolean {
  try {
    offsetFormat(zone);
    return true;
  } catch {
    return false;
  }
}

/** How far a zone's clocks are ahead of UTC at an instant. */
export function offsetAt(zone: string, instant: number): number {
  if (zone === "UTC") return 0;
  const [, sign, time] = /GMT([+-])(\d\d:\d\d)/.exec(offsetFormat(zone).format(instant)) ?? [];
  return time ? (sign === "-" ? -1 : 1) * minutesIntoDay(time) * MINUTE : 0;
}

/**
 * The instant at which a zone's clocks show `wall`, a local time counted as if it were UTC. A time
 * that happens twice is taken the first time, and one that is skipped falls after the change.
 */
export function instantOf(zone: string, wall: number): number {
  const [before, after] = [offsetAt(zone, wall - DAY), offsetAt(zone, wall + DAY)];
  if (before === after || offsetAt(zone, wall - before) === before) return wall - before;
  return wall - (offsetAt(zone, wall - after) === after ? after : before);
}
