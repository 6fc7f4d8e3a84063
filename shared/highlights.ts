import type { GameTypes, Happening, Seat } from "./game.ts";
import type { Highlights } from "./protocol/highlights.ts";

/** A move of a finished game, and the scores that it left. */
export interface ScoredMove<T extends GameTypes = GameTypes> extends Happening<T> {
  readonly scores: readonly number[];
}

export interface FinishedGame<T extends GameTypes = GameTypes> {
  readonly options: T["options"];
  readonly moves: readonly ScoredMove<T>[];
  /** The seats of the side that won. Empty for a draw. */
  readonly victors: readonly Seat[];
}

export type Decider = Highlights["moments"][number];

const MOST_DECIDERS = 3;

/** The first few candidates, each move once, in the order of play. */
export function deciders(byImportance: readonly (Decider | undefined)[]): Decider[] {
  return byImportance
    .filter((one) => one !== undefined)
    .filter(({ n }, at, all) => all.findIndex((other) => other.n === n) === at)
    .slice(0, MOST_DECIDERS)
    .toSorted((a, b) => a.n - b.n);
}

/** How far the victors are ahead of the best of the others. */
export function leadOf(victors: readonly Seat[], scores: readonly number[]): number {
  const best = (won: boolean): number =>
    Math.max(...scores.filter((_, seat) => victors.includes(seat) === won));
  return best(true) - best(false);
}

/** The move from which the victors were ahead to the end. One who won by a resignation may have none. */
export function leadForGood<T extends GameTypes>({
  moves,
  victors,
}: FinishedGame<T>): ScoredMove<T> | undefined {
  return moves[moves.findLastIndex(({ scores }) => leadOf(victors, scores) <= 0) + 1];
}
