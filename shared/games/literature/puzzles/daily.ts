import { seededRandom } from "../../../random.ts";
import { DAY } from "../../../time.ts";
import { type Deduction, randomDeduction } from "./deduction.ts";

/** A date of the calendar, in no time zone, as the days since 1 January 1970. */
export type Day = number;

/** `null` unless the text is a real date, written YYYY-MM-DD. */
export function dayOf(date: string): Day | null {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) / DAY : NaN;
  // `Date` reads 30 February as a day in March.
  return Number.isNaN(day) || dateOf(day) !== date ? null : day;
}

export function dateOf(day: Day): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

/** The date on this device's calendar at that moment. */
export function localDay(moment: Date): Day {
  return Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY;
}

/** Monday's is the easiest, and Sunday's the hardest. */
export function dailyDeduction(day: Day): Deduction {
  return randomDeduction(new Date(day * DAY).getUTCDay() || 7, seededRandom(day));
}
