import * as v from "valibot";
import { DECKS, HALF_SUIT_SIZE, halfSuitsIn } from "./cards.ts";
import * as m from "./messages.ts";
import { readCard } from "./notation.ts";
import { DEFAULTS } from "./options.ts";
import { MOST_ASKS } from "./plans/parts.ts";

export const optionsSchema = v.strictObject({
  deck: v.optional(v.picklist(DECKS), DEFAULTS.deck),
  claims: v.optional(v.picklist(["any-time", "own-turn"]), DEFAULTS.claims),
  misplaced: v.optional(v.picklist(["opponents", "void"]), DEFAULTS.misplaced),
  wrongClaimLosesTurn: v.optional(v.boolean(), DEFAULTS.wrongClaimLosesTurn),
  finish: v.optional(v.picklist(["all", "majority"]), DEFAULTS.finish),
  notebook: v.optional(v.union([v.boolean(), v.literal("facts")]), DEFAULTS.notebook),
  history: v.optional(v.picklist(["full", "recent"]), DEFAULTS.history),
});

const cardSchema = v.pipe(v.string(), v.transform(readCard), v.regex(/^\w\w$/, m.writeACard));
export const startSchema = v.strictObject({
  first: v.number(),
  hands: v.array(v.array(cardSchema)),
});

const seatSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
const askSchema = v.strictObject({
  of: seatSchema,
  card: cardSchema,
  signal: v.optional(v.boolean()),
});
const claimSchema = v.strictObject({
  half: v.picklist(halfSuitsIn("jokers")),
  holders: v.pipe(v.array(seatSchema), v.length(HALF_SUIT_SIZE, m.sixHolders)),
});

export const planSchema = v.strictObject({
  takeKnown: v.optional(v.boolean()),
  claimCertain: v.optional(v.boolean()),
  tellCertain: v.optional(v.boolean()),
  asks: v.optional(
    v.pipe(
      v.array(askSchema),
      v.maxLength(MOST_ASKS, () => m.planFull({ most: MOST_ASKS })),
    ),
  ),
  claim: v.optional(claimSchema),
  passTo: v.optional(seatSchema),
  asked: v.optional(cardSchema),
});
