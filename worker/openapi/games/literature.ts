import * as v from "valibot";
import { cardsIn, DECKS, halfSuitsIn } from "../../../shared/games/literature/cards.ts";
import { optionsSchema, planSchema } from "../../../shared/games/literature/schemas.ts";
import type { Event, Options, Plan, View } from "../../../shared/games/literature/types.ts";
import { count, exactly, noted, seat, viewer } from "./shapes.ts";

const card = v.picklist([...new Set(DECKS.flatMap(cardsIn))]);
const half = v.picklist(halfSuitsIn("jokers"));
const winner = noted(
  v.nullable(v.picklist([0, 1])),
  "Team 0 has the even seats, and team 1 the odd. Null where the claim was void.",
);

const view = v.object({
  seat: viewer,
  options: optionsSchema,
  turn: noted(v.nullable(seat), "Null once the game is over."),
  open: noted(v.array(half), "The half-suits still in play."),
  won: noted(v.record(half, winner), "The winner of each half-suit that has been claimed."),
  counts: noted(v.array(count), "How many cards each seat holds."),
  hand: v.array(card),
  asksFrom: noted(count, "Asks before this move are left out of the log."),
});

const event = v.variant("kind", [
  v.object({
    kind: v.literal("ask"),
    of: seat,
    card,
    hit: noted(v.boolean(), "Whether the asker got the card."),
  }),
  v.object({
    kind: v.literal("claim"),
    half,
    holders: noted(v.array(seat), "Who was said to hold each card, lowest card first."),
    truth: noted(v.array(seat), "Who really held each card."),
    winner,
    turnTo: noted(v.nullable(seat), "Who was given the turn, if the claim cost it."),
  }),
  v.object({ kind: v.literal("pass"), to: seat }),
]);

export const LITERATURE = {
  LiteratureOptions: exactly<Options>()(optionsSchema),
  LiteratureView: exactly<View>()(view),
  LiteratureEvent: exactly<Event>()(event),
  LiteraturePlan: exactly<Plan>()(planSchema),
};
