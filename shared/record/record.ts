import * as v from "valibot";
import type { Ending } from "../outcome.ts";
import { isFields } from "./spelling.ts";

export const RECORD_FORMAT = 1;

const WholeNumber = v.pipe(v.number(), v.integer());
const Text = v.string();
const Fields = v.custom<object>(isFields);

const MoveSchema = v.strictTuple([WholeNumber, Text]);

const EndingSchema = v.pipe(
  Fields,
  v.transform((fields): unknown => fields),
  v.object({ reason: Text, seat: v.nullish(WholeNumber) }),
  v.transform(({ reason, seat }): Ending => ({
    reason: reason.startsWith("resign") ? "resigned" : reason,
    ...(typeof seat === "number" && { seat }),
  })),
);

/**
 * A game, written down. The game itself checks `options` and `start`, and fields that are not
 * listed here are passed over.
 */
export const RecordSchema = v.object({
  format: v.literal(RECORD_FORMAT),
  game: Text,
  rulesVersion: v.optional(WholeNumber),
  seats: WholeNumber,
  options: v.optional(Fields),
  start: Fields,
  moves: v.array(MoveSchema),
  names: v.optional(v.array(Text)),
  /** When each move was made, in milliseconds since 1970. */
  times: v.optional(v.array(v.number())),
  end: v.optional(EndingSchema),
  /** The seats whose people resigned while play went on without them. */
  resigned: v.optional(v.array(WholeNumber)),
  /** It is read when it is checked, so that a damaged one does not stop a replay. */
  proof: v.optional(v.unknown()),
});

export type GameRecord = v.InferOutput<typeof RecordSchema>;
