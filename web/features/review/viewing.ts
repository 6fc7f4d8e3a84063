import type { Entry } from "../../../shared/protocol/snapshot.ts";
import type { Analysis } from "./analysis.ts";
import type { Film } from "./film.ts";
import type { Playhead } from "./playhead.ts";

/** What every part of a review is given. */
export interface Viewing {
  readonly film: Film;
  readonly head: Playhead;
  readonly analysis: Analysis;
  readonly names: readonly string[];
  describe(entry: Entry): string;
}
