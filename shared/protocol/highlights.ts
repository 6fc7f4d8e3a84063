import * as v from "valibot";

/** The story of a finished game, in the reader's language. */
export const HighlightsSchema = v.object({
  /** At most three moves that decided it, in order. `n` counts from 0, and `seat` is whom it is about. */
  moments: v.array(
    v.object({ n: v.number(), seat: v.number(), title: v.string(), text: v.string() }),
  ),
  /** For each seat, a few short phrases such as "2 of 3 claims right". */
  figures: v.array(v.array(v.string())),
});
export type Highlights = v.InferOutput<typeof HighlightsSchema>;
