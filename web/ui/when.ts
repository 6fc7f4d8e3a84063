import { DAY } from "../../shared/time.ts";

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const WEEKDAY = new Intl.DateTimeFormat("en", { weekday: "short" });
const DATE = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

function midnightBefore(instant: number): number {
  return new Date(instant).setHours(0, 0, 0, 0);
}

/** An instant in the player's own time, briefly: "18:30", "tomorrow 09:00", "Fri 18:30", "3 Jan 18:30". */
export function when(instant: number, now: number = Date.now()): string {
  // Rounding absorbs the hour that a change of the clocks adds to a day, or takes from it.
  const days = Math.round((midnightBefore(instant) - midnightBefore(now)) / DAY);
  const time = TIME.format(instant);
  if (days === 0) return time;
  if (days === 1) return `tomorrow ${time}`;
  return `${(days > 1 && days < 7 ? WEEKDAY : DATE).format(instant)} ${time}`;
}
