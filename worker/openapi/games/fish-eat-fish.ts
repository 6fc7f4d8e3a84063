import * as v from "valibot";
import { CARDS } from "../../../shared/games/fish-eat-fish/cards.ts";
import { planSchema } from "../../../shared/games/fish-eat-fish/plans/index.ts";
import { optionsSchema } from "../../../shared/games/fish-eat-fish/schemas.ts";
import { CIRCLES } from "../../../shared/games/fish-eat-fish/sea.ts";
import type { Event, Options, Plan, View } from "../../../shared/games/fish-eat-fish/types.ts";
import { count, exactly, noted, seat, viewer } from "./shapes.ts";

function pair<T>(item: v.GenericSchema<T>): v.GenericSchema<[T, T]> {
  return noted(v.strictTuple([item, item]), "The attacker's, then the defender's.");
}

const card = v.picklist(CARDS);
const circle = v.picklist(CIRCLES);
const route = { from: circle, to: circle };
const clash = { ...route, seats: pair(seat), sizes: pair(count) };
const via = noted(circle, "The circle from which the attacker bit.");
const banked = noted(count, "The fish that were banked for being over the stack limit.");

const stack = v.object({ seat: noted(v.nullable(seat), "Null for a neutral fish."), size: count });

const phase = v.variant("kind", [
  v.object({ kind: v.picklist(["placing", "moving"]), turn: seat }),
  v.object({
    kind: v.literal("contest"),
    ...route,
    seats: pair(seat),
    committed: noted(v.nullable(seat), "Who has a card face down."),
  }),
  v.object({ kind: v.literal("over") }),
]);

const view = v.object({
  seat: viewer,
  options: optionsSchema,
  phase,
  stacks: noted(v.record(circle, stack), "A free circle has no key."),
  banked: noted(v.array(count), "Each seat's fish that are off the board and still score."),
  slides: noted(count, "How many slides have been made since the last attack."),
  hand: v.array(card),
  hands: noted(v.array(v.string()), "Each seat's remaining cards, by their first characters."),
  chosen: noted(v.nullable(card), "Your card that lies face down."),
});

const event = v.variant("kind", [
  v.object({
    kind: v.literal("place"),
    at: circle,
    neutrals: noted(count, "The neutral fish that then filled the board."),
  }),
  v.object({
    kind: v.literal("slide"),
    ...route,
    size: count,
    left: noted(count, "This many more slides in a row would end the game."),
  }),
  v.object({
    kind: v.literal("eat"),
    ...route,
    via,
    size: noted(count, "The eater's size before its meal."),
    banked,
  }),
  v.object({ kind: v.literal("attack"), ...clash }),
  v.object({ kind: v.literal("commit") }),
  v.object({
    kind: v.literal("reveal"),
    ...clash,
    via,
    cards: pair(card),
    banked,
    out: noted(v.array(seat), "Who ran out of cards and took their stacks off the board."),
  }),
]);

export const FISH_EAT_FISH = {
  FishEatFishOptions: exactly<Options>()(optionsSchema),
  FishEatFishView: exactly<View>()(view),
  FishEatFishEvent: exactly<Event>()(event),
  FishEatFishPlan: exactly<Plan>()(planSchema),
};
