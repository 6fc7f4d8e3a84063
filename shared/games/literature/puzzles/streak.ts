import type { Seat } from "../../../game.ts";
import type { Day } from "./daily.ts";

/** The last daily puzzle that a device answered, and the streak that this left. */
export interface Streak {
  readonly day: Day;
  readonly answer: Seat;
  /** The days in a row that were answered rightly, up to and including `day`. */
  readonly length: number;
  readonly best: number;
}

/** A streak lasts until a whole day has gone by unanswered. */
export function lengthOn(streak: Streak | null, today: Day): number {
  return streak && today - streak.day <= 1 ? streak.length : 0;
}

/** Only a day's first answer counts. */
export function afterAnswer(streak: Streak | null, day: Day, answer: Seat, holder: Seat): Streak {
  if (streak?.day === day) return streak;
  const length = answer === holder ? lengthOn(streak, day) + 1 : 0;
  return { day, answer, length, best: Math.max(length, streak?.best ?? 0) };
}

/** Someone who flies west into yesterday stays on the puzzle that they have answered. */
export function dayToShow(streak: Streak | null, today: Day): Day {
  return streak?.day === today + 1 ? streak.day : today;
}
