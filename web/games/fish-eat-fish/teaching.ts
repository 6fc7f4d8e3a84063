import { hint } from "../../../shared/games/fish-eat-fish/hint.ts";
import type { FishEatFish, Move } from "../../../shared/games/fish-eat-fish/types.ts";
import { CONFIRM, type Tap } from "../taps.ts";
import type { Teaching } from "../game-ui.ts";
import { lesson } from "./lesson.ts";

function taps(move: Move): Tap[] {
  if (move.kind === "card") return [{ name: move.card, group: "Your cards" }, CONFIRM];
  if (move.kind === "place") return [{ name: move.at }, CONFIRM];
  return [{ name: move.from }, { name: move.to }, CONFIRM];
}

export const teaching: Teaching<FishEatFish> = { lesson, hint, taps };
