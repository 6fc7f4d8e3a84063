import * as v from "valibot";
import { OPEN_PACES } from "../queue/terms.ts";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const terms = { game: v.pipe(v.string(), v.maxLength(40)), secondsPerMove: v.picklist(OPEN_PACES) };

export const QueueTermsSchema = v.object(terms);

/** A player's search for an open table, as their home has it while they wait. */
export const WaitingSchema = v.object({
  ...terms,
  since: v.number(),
  /** By when bots take any empty seats. */
  botsAt: v.number(),
});
export type Waiting = v.InferOutput<typeof WaitingSchema>;

export const SearchSchema = v.variant("status", [
  v.object({ status: v.literal("none") }),
  /** `waiting` counts everyone in the queue, you included. */
  v.object({ status: v.literal("waiting"), ...WaitingSchema.entries, waiting: count }),
  v.object({ status: v.literal("seated"), table: v.string() }),
]);
export type SearchView = v.InferOutput<typeof SearchSchema>;

export const QueuesSchema = v.object({
  queues: v.array(v.object({ ...terms, waiting: count })),
});
export type Queues = v.InferOutput<typeof QueuesSchema>;
