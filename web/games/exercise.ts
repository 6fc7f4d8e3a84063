import type { Random } from "../../shared/random.ts";
import type { Lesson } from "./lesson.ts";

/** Something to practise on a game's board, at `/practice/ID`. */
export interface Exercise {
  readonly id: string;
  readonly title: () => string;
  /** It may have markup. */
  readonly blurb: () => string;
  lesson(random: Random): Promise<Lesson>;
}

/** All that one game offers for practice. */
export interface Practice {
  readonly game: string;
  readonly title: () => string;
  /** Drills that have a page of their own. */
  readonly links: readonly (Pick<Exercise, "title" | "blurb"> & { readonly href: string })[];
  /** Exercises without end: each seed gives a new position. */
  readonly drills: readonly Exercise[];
  readonly strategies: readonly Exercise[];
}
