import type { Sight } from "../../../game.ts";
import { pick, type Random } from "../../../random.ts";
import { legal } from "../legal.ts";
import type { FishEatFish, Move } from "../types.ts";

/** How often the easy bot looks for something to eat before it moves. */
const APPETITE = 0.25;

/** Eats what lies next to it, but sees no danger and plays its cards without a plan. */
export function easyBot({ view }: Sight<FishEatFish>, random: Random): Move | null {
  const moves = legal(view);
  if (moves.length === 0) return null;
  const bites = moves.filter((move) => move.kind === "attack");
  return pick(bites.length > 0 && random.fraction() < APPETITE ? bites : moves, random);
}
