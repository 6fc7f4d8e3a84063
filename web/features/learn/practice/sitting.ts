import { seededRandom } from "../../../../shared/random.ts";
import type { Exercise } from "../../../games/exercise.ts";
import type { Lesson } from "../../../games/lesson.ts";
import { PRACTICE } from "../../../games/practice.ts";

/** One go at an exercise. */
export interface Sitting {
  readonly exercise: Exercise;
  readonly lesson: Lesson;
  /** The position's number in a drill, or `null` for a strategy. */
  readonly number: number | null;
  /** The strategy that follows this one. */
  readonly next?: Exercise;
}

/** `null` if there is no such exercise. A drill's position is the same for everyone at its number. */
export async function loadSitting(id: string, number: number): Promise<Sitting | null> {
  for (const { drills, strategies } of PRACTICE) {
    const at = strategies.findIndex((one) => one.id === id);
    const exercise = at < 0 ? drills.find((one) => one.id === id) : strategies[at];
    if (!exercise) continue;
    const place = at < 0 ? { number } : { number: null, next: strategies.at(at + 1) };
    return { exercise, lesson: await exercise.lesson(seededRandom(number)), ...place };
  }
  return null;
}
