import * as v from "valibot";
import type { Plans } from "../../../game.ts";
import { about } from "../about.ts";
import { CARDS } from "../cards.ts";
import { describeDropped, follow, forecast } from "./follow.ts";
import { FISH_EACH } from "../options.ts";
import { MOST_DEFENCES, MOST_PLANNED_MOVES, objectionToPlan } from "./plan.ts";
import { CIRCLES } from "../sea.ts";
import { suggest } from "./suggest.ts";
import type { FishEatFish } from "../types.ts";
import * as m from "./messages.ts";

const LONGEST_NOTATION = 12;

const card = v.picklist(CARDS, () => m.badCard({ cards: CARDS.join(", ") }));
const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const target = v.strictObject(
  {
    seat: v.nullable(v.pipe(whole, v.maxValue(Math.max(...about.seatCounts) - 1))),
    size: v.pipe(whole, v.maxValue(CIRCLES.length)),
  },
  m.badTarget,
);

const plannedMove = v.strictObject(
  {
    move: v.pipe(v.string(), v.maxLength(LONGEST_NOTATION, m.moveTooLong)),
    card: v.optional(card),
    target: v.optional(target),
    fallback: v.optional(v.boolean()),
  },
  m.badMove,
);

export const planSchema = v.strictObject(
  {
    places: v.optional(
      v.pipe(
        v.array(v.picklist(CIRCLES, m.badCircle)),
        v.maxLength(FISH_EACH, () => m.tooManyPlaces({ most: FISH_EACH })),
      ),
    ),
    place: v.optional(v.literal(true, m.badPlace)),
    moves: v.optional(
      v.pipe(
        v.array(plannedMove),
        v.maxLength(MOST_PLANNED_MOVES, () => m.tooManyMoves({ most: MOST_PLANNED_MOVES })),
      ),
    ),
    attack: v.optional(card),
    defend: v.optional(
      v.pipe(
        v.array(card),
        v.maxLength(MOST_DEFENCES, () => m.tooManyDefences({ most: MOST_DEFENCES })),
      ),
    ),
  },
  m.badPlan,
);

export const plans: Plans<FishEatFish> = {
  schema: planSchema,
  objection: objectionToPlan,
  follow,
  describeDropped,
  forecast,
  suggest,
};
