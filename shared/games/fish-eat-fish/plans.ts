import * as v from "valibot";
import type { Plans } from "../../game.ts";
import { CARDS } from "./cards.ts";
import { describeDropped, follow } from "./follow.ts";
import { SEAT_COUNTS } from "./options.ts";
import { MOST_DEFENCES, MOST_PLANNED_MOVES, objectionToPlan } from "./plan.ts";
import { CIRCLES } from "./sea.ts";
import { suggest } from "./suggest.ts";
import type { FishEatFish } from "./types.ts";

const LONGEST_NOTATION = 12;

const card = v.picklist(CARDS, `Cards are ${CARDS.join(", ")}.`);
const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const target = v.strictObject(
  {
    seat: v.nullable(v.pipe(whole, v.maxValue(Math.max(...SEAT_COUNTS) - 1))),
    size: v.pipe(whole, v.maxValue(CIRCLES.length)),
  },
  "A target has a seat and a size.",
);

const plannedMove = v.strictObject(
  {
    move: v.pipe(v.string(), v.maxLength(LONGEST_NOTATION, "That is too long to be a move.")),
    card: v.optional(card),
    target: v.optional(target),
    fallback: v.optional(v.boolean()),
  },
  "A planned move has a move, and may have a card, a target and fallback.",
);

const schema = v.strictObject(
  {
    place: v.optional(v.literal(true, "place is true, or left out.")),
    moves: v.optional(
      v.pipe(
        v.array(plannedMove),
        v.maxLength(MOST_PLANNED_MOVES, `A plan holds up to ${MOST_PLANNED_MOVES} moves.`),
      ),
    ),
    attack: v.optional(card),
    defend: v.optional(
      v.pipe(
        v.array(card),
        v.maxLength(MOST_DEFENCES, `A plan holds up to ${MOST_DEFENCES} cards to defend with.`),
      ),
    ),
  },
  "The parts of a plan are place, moves, attack and defend.",
);

export const plans: Plans<FishEatFish> = {
  schema,
  objection: objectionToPlan,
  follow,
  describeDropped,
  suggest,
};
