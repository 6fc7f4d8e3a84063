import * as v from "valibot";
import type { Game, Happening } from "../../game.ts";
import { easyBot } from "./bots/easy.ts";
import { mediumBot } from "./bots/medium.ts";
import { strongBot } from "./bots/strong.ts";
import { CARDS } from "./cards.ts";
import { forced, waitingOn } from "./legal.ts";
import { DEFAULTS } from "./options.ts";
import { plans } from "./plans.ts";
import { apply, scores } from "./play.ts";
import { turningPoints } from "./review.ts";
import { rulebook } from "./rulebook.ts";
import { CIRCLES } from "./sea.ts";
import { begin, deal } from "./setup.ts";
import type { FishEatFish, Move } from "./types.ts";
import { view } from "./view.ts";
import { summons } from "./words.ts";

const BOTS = { easy: easyBot, medium: mediumBot, strong: strongBot };

const optionsSchema = v.strictObject(
  {
    sharks: v.optional(v.picklist([1, 2], "A hand has 1 or 2 sharks."), DEFAULTS.sharks),
    stackLimit: v.optional(
      v.nullable(v.literal(5, "The stack limit is 5 or null.")),
      DEFAULTS.stackLimit,
    ),
    mustAttack: v.optional(v.boolean("mustAttack is true or false."), DEFAULTS.mustAttack),
    setup: v.optional(
      v.picklist(["place", "random"], 'Set-up is "place" or "random".'),
      DEFAULTS.setup,
    ),
  },
  "The options are sharks, stackLimit, mustAttack and setup.",
);

const stackSchema = v.object({ seat: v.nullable(v.number()), size: v.number() });
const startSchema = v.strictObject({
  first: v.number(),
  stacks: v.optional(v.record(v.picklist(CIRCLES), stackSchema)),
  hands: v.optional(v.array(v.array(v.picklist(CARDS)))),
});

/** A card from any other contest comes after a reveal or an attack, and those outdate the move. */
function outdates({ event }: Happening<FishEatFish>, move: Move): string | null {
  if (event.kind === "commit" && move.kind === "card") return null;
  return "The game has moved on. Look at the board again before you choose.";
}

export const fishEatFish: Game<FishEatFish> = {
  ...rulebook,
  rulesVersion: 1,
  stateVersion: 1,
  optionsSchema,
  startSchema,
  deal,
  begin,
  apply,
  waitingOn,
  allowsInterjections: () => false,
  scores,
  position: ({ stacks, hands }) => ({ stacks, hands }),
  view,
  outdates,
  summons,
  forced,
  isSealed: ({ kind }) => kind === "commit" || kind === "reveal",
  keepsTurn: (event) => event.kind === "attack",
  plans,
  secretHands: false,
  turningPoints,
  bot: (level, sight, random) => BOTS[level](sight, random),
};
