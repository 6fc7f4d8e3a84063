import { DAY } from "../../shared/time.ts";
import { language } from "../../shared/wording/language.ts";
import * as m from "./messages.ts";

/** English dates and times of day follow the device's own habits, if those are English too. */
function written(instant: number, format: Intl.DateTimeFormatOptions): string {
  const isOwn = language().tag === "en" && navigator.language.startsWith("en");
  const locale = isOwn && !format.weekday ? undefined : language().locale;
  return new Date(instant).toLocaleString(locale, format);
}

function midnightBefore(instant: number): number {
  return new Date(instant).setHours(0, 0, 0, 0);
}

/** An instant in the player's own time, briefly: "18:30", "tomorrow 09:00", "Fri 18:30", "3 Jan 18:30". */
export function when(instant: number, now: number = Date.now()): string {
  // Rounding absorbs the hour that a change of the clocks adds to a day, or takes from it.
  const days = Math.round((midnightBefore(instant) - midnightBefore(now)) / DAY);
  const time = written(instant, { timeStyle: "short" });
  if (days === 0) return time;
  if (days === 1) return m.tomorrowAt({ time });
  const soon = days > 1 && days < 7;
  const day = written(instant, soon ? { weekday: "short" } : { day: "numeric", month: "short" });
  return m.dayAt({ day, time });
}

/** A time such as "23:00", as this device writes it. */
export function timeOfDay(time: string): string {
  return written(Date.parse(`2000-01-01T${time}`), { timeStyle: "short" });
}
