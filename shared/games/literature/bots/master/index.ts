import type { Sight } from "../../../../game.ts";
import type { Random } from "../../../../random.ts";
import { best } from "../../../numbers.ts";
import { mayClaim } from "../../legal.ts";
import type { Literature, Move } from "../../types.ts";
import { candidates } from "../strong/asking.ts";
import { believeBy } from "../strong/beliefs.ts";
import { provenClaim, worthGuessing } from "../strong/claiming.ts";
import { bestPass, JITTER } from "../strong/index.ts";
import { EXPECTATIONS } from "./expectations.ts";
import { inputsOf } from "./inputs.ts";
import { rate } from "./network.ts";
import { NETWORK } from "./weights.ts";

/** Given the inputs of every legal ask, the index of the one to make. */
export type Policy = (asks: readonly (readonly number[])[], random: Random) => number;

const bestRated: Policy = (asks, random) =>
  best([...asks.keys()], (index) => rate(NETWORK, asks[index]) + JITTER * random.fraction());

export function masterMove(
  sight: Sight<Literature>,
  random: Random,
  policy: Policy = bestRated,
): Move | null {
  const { seat, view } = sight;
  if (!mayClaim(view, seat)) return null;
  const proven = provenClaim(sight);
  if (proven || view.turn !== seat) return proven;

  const beliefs = believeBy(sight, EXPECTATIONS);
  if (view.counts[seat] === 0) return bestPass(sight, beliefs);

  const asks = candidates(sight, beliefs);
  const guess = worthGuessing(sight, beliefs, asks);
  return guess?.claim ?? asks[policy(inputsOf(sight, beliefs, asks), random)].ask;
}
