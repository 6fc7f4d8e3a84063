import * as v from "valibot";
import type { Ending } from "../outcome.ts";

export const RECORD_FORMAT = 1;

const MISSING = "is missing";
const WholeNumber = v.pipe(v.number("must be a number"), v.integer("must be a whole number"));
const Text = v.string("must be text in double quotes");
const Fields = v.custom<object>(isFields, "must be an object in braces");

export function isFields(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const MoveSchema = v.strictTuple([WholeNumber, Text], "must be a pair: [seat, notation]");

const EndingSchema = v.pipe(
  Fields,
  v.transform((fields): unknown => fields),
  v.object({ reason: Text, seat: v.nullish(WholeNumber) }, MISSING),
  v.transform(({ reason, seat }): Ending => ({
    reason: reason.startsWith("resign") ? "resigned" : reason,
    ...(typeof seat === "number" && { seat }),
  })),
);

/**
 * A game, written down. The game itself checks `options` and `start`, and fields that are not
 * listed here are passed over. Each message completes a sentence that begins with the field.
 */
export const RecordSchema = v.object(
  {
    format: v.literal(RECORD_FORMAT, `must be the number ${RECORD_FORMAT}`),
    game: Text,
    rulesVersion: v.optional(WholeNumber),
    seats: WholeNumber,
    options: v.optional(Fields),
    start: Fields,
    moves: v.array(MoveSchema, "must be a list"),
    names: v.optional(v.array(Text, "must be a list")),
    /** When each move was made, in milliseconds since 1970. */
    times: v.optional(v.array(v.number("must be a number"), "must be a list")),
    end: v.optional(EndingSchema),
    /** The seats whose people resigned while play went on without them. */
    resigned: v.optional(v.array(WholeNumber, "must be a list")),
    /** It is read when it is checked, so that a damaged one does not stop a replay. */
    proof: v.optional(v.unknown()),
  },
  MISSING,
);

export type GameRecord = v.InferOutput<typeof RecordSchema>;
