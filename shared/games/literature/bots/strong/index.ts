import type { Sight } from "../../../../game.ts";
import type { Random } from "../../../../random.ts";
import { best, sum } from "../../../numbers.ts";
import { passTargets, mayClaim } from "../../legal.ts";
import { teamOf } from "../../teams.ts";
import type { Literature, Move } from "../../types.ts";
import { candidates, outlooksOf, pickings, type Candidate } from "./asking.ts";
import { believe, type Beliefs } from "./beliefs.ts";
import { provenClaim, worthGuessing } from "./claiming.ts";
import { FITTED } from "./fitted.ts";
import type { Features, Tuning } from "./weights.ts";

/** A move, and what a hint needs in order to give its reason. */
export interface Decision {
  readonly move: Move;
  /** For an ask. */
  readonly features?: Features;
  /** For a claim: the chance that it is right. */
  readonly chance?: number;
}

/** Enough to vary the choice between equal asks, and no more. */
export const JITTER = 0.002;

export function strongMove(sight: Sight<Literature>, random: Random): Move | null {
  return decide(sight, random)?.move ?? null;
}

export function decide(
  sight: Sight<Literature>,
  random: Random,
  tuning: Tuning = FITTED,
): Decision | null {
  const { seat, view } = sight;
  if (!mayClaim(view, seat)) return null;
  const proven = provenClaim(sight);
  if (proven) return { move: proven, chance: 1 };
  if (view.turn !== seat) return null;

  const beliefs = believe(sight, tuning.habits);
  if (view.counts[seat] === 0) return { move: bestPass(sight, beliefs) };

  const asks = candidates(sight, beliefs);
  const guess = worthGuessing(sight, beliefs, asks);
  if (guess) return { move: guess.claim, chance: guess.chance };
  const { ask, features } = best(
    asks,
    (one) => merit(one, tuning.weights) + JITTER * random.fraction(),
  );
  return { move: ask, features };
}

function merit({ features }: Candidate, weights: Features): number {
  let total = 0;
  let name: keyof Features;
  for (name in weights) total += weights[name] * features[name];
  return total;
}

/** To the teammate with the most to take, or else to the opponent with the least. */
export function bestPass({ seat, view }: Sight<Literature>, beliefs: Beliefs): Move {
  const outlooks = outlooksOf(beliefs, seat);
  const to = best(passTargets(view.counts, seat), (heir) => {
    const prospects = outlooks.map(({ isIn, ours }) => isIn[heir] * (1 - Math.min(...ours)));
    const worth = pickings(outlooks, heir) + sum(prospects) / 2;
    return teamOf(heir) === teamOf(seat) ? worth : -worth;
  });
  return { kind: "pass", to };
}
