import type { Random } from "../../shared/random.ts";
import type { Lesson } from "./lesson.ts";

/** Something to practise on a game's board, at `/practice/ID`. */
export interface Exercise {
  readonly id: string;
  readonly title: () => string;
  lesson(random: Random): Promise<Lesson>;
}

/** An exercise without end: each seed gives a new position. */
export interface Drill extends Exercise {
  readonly blurb: () => string;
}

/** All that one game offers for practice. */
export interface Practice {
  readonly game: string;
  readonly title: () => string;
  /** Drills that have a page of their own. */
  readonly links: readonly (Pick<Drill, "title" | "blurb"> & { readonly href: string })[];
  readonly drills: readonly Drill[];
  readonly strategies: readonly Exercise[];
}
