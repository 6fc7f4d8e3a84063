import * as fc from "fast-check";
import { findGame } from "../../../../shared/games/index.ts";
import { pick, seededRandom } from "../../../../shared/random.ts";
import { replay, type Replay } from "../../../../shared/record/replay.ts";
import type { Result } from "../../../../shared/refusal.ts";
import { botChooser, selfPlay } from "../../../../shared/self-play.ts";
import type { Chooser } from "../../../../shared/self-play.ts";

const found = findGame("fish-eat-fish");
if (!found) throw new Error("Fish Eat Fish is not in the registry.");
export const game = found;
export const bot = botChooser(game, "medium");
export const anyMove: Chooser = ({ view }, random) => {
  const moves = game.legal(view);
  return moves.length > 0 ? pick(moves, random) : null;
};

export function valueOf<T>(result: Result<T>) {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

export function played(choosers: Chooser[], seed: number, options?: object) {
  const record = selfPlay(game, { choosers, options, random: seededRandom(seed) });
  return valueOf(replay(record, findGame));
}

const options = fc.record({
  sharks: fc.constantFrom(1, 2),
  stackLimit: fc.constantFrom(null, 5),
  mustAttack: fc.boolean(),
  setup: fc.constantFrom("place", "random"),
});

/** Checks `numRuns` whole games at each seat count, under options drawn at random. */
export function forRandomGames(
  numRuns: number,
  check: (replayed: Replay) => void,
  chooser = anyMove,
) {
  for (const seats of game.seatCounts) {
    const choosers = Array.from({ length: seats }, () => chooser);
    fc.assert(
      fc.property(fc.noShrink(fc.nat()), options, (seed, chosen) => {
        check(played(choosers, seed, chosen));
      }),
      { seed: seats, numRuns },
    );
  }
}

/** Each step, with the state before it. */
export function transitions({ opening, steps }: Replay) {
  return steps.map((step) => ({ ...step, before: (steps[step.n - 1] ?? opening).state }));
}
