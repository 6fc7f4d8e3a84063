import type { Seat } from "../../../game.ts";
import type { Card } from "../cards.ts";
import type { Split } from "./leaps.ts";
import type { Group } from "./puzzle.ts";

export interface LikelyClaim {
  /** Lowest card first, and all of one team. */
  readonly holders: readonly Seat[];
  readonly chance: number;
}

const NEARLY_ONE = 1 - Number.EPSILON / 2;

/** A share of the deals that is known to leave some out, which rounding must not make a certainty. */
export function shortOfCertain(share: number): number {
  return Math.min(share, NEARLY_ONE);
}

/**
 * The chance that a half-suit's cards lie with the given holders. It trusts the caller that each
 * card, taken alone, can be where it is said to be.
 */
export function jointChance(
  cards: readonly Card[],
  { doubts, clues }: Group,
  around: (split: Split) => number,
  total: number,
): (holders: readonly Seat[]) => number {
  const places = doubts.map(({ card }) => cards.indexOf(card));
  const needs = clues.map((clue) => ({
    seat: clue.seat,
    among: clue.cards.map((card) => cards.indexOf(card)),
  }));
  // The other half-suits care only how many of these cards each seat has.
  const bySplit = new Map<number, number>();
  return (holders) => {
    if (!needs.every(({ seat, among }) => among.some((place) => holders[place] === seat))) return 0;
    let weight = 1;
    let key = 0;
    for (let index = 0; index < places.length; index++) {
      const seat = holders[places[index]];
      weight *= doubts[index].weights[seat];
      key += 1 << (3 * seat);
    }
    let ways = bySplit.get(key);
    if (ways === undefined) {
      ways = around(doubts[0].weights.map((_, seat) => (key >> (3 * seat)) & 7));
      bySplit.set(key, ways);
    }
    return (weight * ways) / total;
  };
}

/** Tries every claim that takes one of each card's `choices`: the likeliest, and their chances' sum. */
export function survey(
  choices: readonly (readonly Seat[])[],
  chanceOf: (holders: readonly Seat[]) => number,
): { best: LikelyClaim | null; sum: number } {
  const holders: Seat[] = [];
  let best: LikelyClaim | null = null;
  let sum = 0;
  function choose(place: number): void {
    if (place < choices.length) {
      for (const seat of choices[place]) {
        holders[place] = seat;
        choose(place + 1);
      }
      return;
    }
    const chance = chanceOf(holders);
    sum += chance;
    if (chance > (best?.chance ?? 0)) best = { holders: [...holders], chance };
  }
  if (choices.every((seats) => seats.length > 0)) choose(0);
  return { best, sum };
}
