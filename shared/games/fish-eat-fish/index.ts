import {
  type BotLevel,
  extend,
  type GameWithPlans,
  type Happening,
  type Sight,
} from "../../game.ts";
import type { Random } from "../../random.ts";
import { easyBot } from "./bots/easy.ts";
import { mediumBot } from "./bots/medium.ts";
import { strongBot } from "./bots/strong.ts";
import { changes } from "./history/catch-up.ts";
import { engine } from "./engine.ts";
import { highlights } from "./history/highlights.ts";
import { forced } from "./legal.ts";
import { plans } from "./plans/index.ts";
import { turningPoints } from "./history/review.ts";
import { optionsSchema, startSchema } from "./schemas.ts";
import { terms } from "./terms.ts";
import type { Event, FishEatFish, Move } from "./types.ts";
import { summons } from "./words.ts";
import * as m from "./messages.ts";

const BOTS = { easy: easyBot, medium: mediumBot, strong: strongBot, master: strongBot };

/** A card from any other contest comes after a reveal or an attack, and those outdate the move. */
function outdates({ event }: Happening<FishEatFish>, move: Move): string | null {
  if (event.kind === "commit" && move.kind === "card") return null;
  return m.movedOn();
}

export const fishEatFish: GameWithPlans<FishEatFish> = extend(engine, {
  ...terms,
  stateVersion: 1,
  optionsSchema,
  startSchema,
  allowsInterjections: () => false,
  outdates,
  summons,
  changes,
  forced,
  keepsTurn: (event: Event) => event.kind === "attack",
  plans,
  turningPoints,
  highlights,
  bot: (level: BotLevel, sight: Sight<FishEatFish>, random: Random) => BOTS[level](sight, random),
});
