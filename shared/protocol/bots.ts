import * as v from "valibot";
import { NewRecoverySchema, SignUpSchema, WholeNumber } from "./requests.ts";
import { time } from "./snapshot.ts";

/** Repeating the request's `id` gives the same token, until that is revoked or replaced. */
export const NewBotTokenSchema = v.pick(NewRecoverySchema, ["id"]);
export const NewBotSchema = v.object({ ...SignUpSchema.entries, ...NewBotTokenSchema.entries });

export const SeatBotSchema = v.object({
  bot: v.pipe(v.string(), v.maxLength(64)),
  seat: v.optional(WholeNumber),
});

/** A bot account, as its owner sees it. */
export const BotSchema = v.object({
  id: v.string(),
  name: v.string(),
  createdAt: time,
  /** When its token was made, or `null` if it has none. */
  tokenAt: v.nullable(time),
  /** Whether its program has the socket for its turns open. */
  connected: v.boolean(),
});
export type BotView = v.InferOutput<typeof BotSchema>;

export const BotsSchema = v.object({ bots: v.array(BotSchema) });
export type BotList = v.InferOutput<typeof BotsSchema>;

export const BotTokenSchema = v.object({ bot: BotSchema, token: v.string() });
export type BotToken = v.InferOutput<typeof BotTokenSchema>;
