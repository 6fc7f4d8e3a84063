import * as v from "valibot";
import { count, PlayerSchema, time } from "./snapshot.ts";

const TallySchema = v.object({ won: count, drawn: count, lost: count });
export type Tally = v.InferOutput<typeof TallySchema>;

/** `key` names the person to the player who was given it, and to nobody else. */
const ContactSchema = v.object({ key: v.string(), name: v.string() });
export type Contact = v.InferOutput<typeof ContactSchema>;

export const PeopleSchema = v.object({
  /** By game. `bots` has the games in which every opponent was a bot, and `people` the rest. */
  results: v.array(v.object({ game: v.string(), people: TallySchema, bots: TallySchema })),
  /** Those with whom you have begun a game, the latest first. */
  people: v.array(
    v.object({
      ...ContactSchema.entries,
      /** When your latest table together was opened. */
      metAt: time,
      /** Your results as their teammate. */
      with: TallySchema,
      /** Whether you finished above, level with or below them. */
      against: TallySchema,
      /** Your results as their teammate where every opponent was a bot. */
      againstBots: TallySchema,
    }),
  ),
  blocked: v.array(ContactSchema),
});
export type PeopleView = v.InferOutput<typeof PeopleSchema>;

export const InvitableSchema = v.object({
  people: v.array(ContactSchema),
  /** Those of your bot accounts that you could seat here, if there are any. */
  bots: v.optional(v.array(PlayerSchema)),
});
export type Invitable = v.InferOutput<typeof InvitableSchema>;

export const InviteSchema = v.object({ person: v.pipe(v.string(), v.maxLength(64)) });
