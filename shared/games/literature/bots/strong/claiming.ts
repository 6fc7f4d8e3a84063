import type { Seat, Sight } from "../../../../game.ts";
import { best } from "../../../numbers.ts";
import { cardsOf } from "../../cards.ts";
import { canBeWon, deduce, holderOf, certainClaim } from "../../knowledge.ts";
import { oddsFrom } from "../../odds/index.ts";
import { teamOf } from "../../teams.ts";
import type { Claim, Literature, View } from "../../types.ts";
import type { Guess } from "../claims.ts";
import { oddsNeeded } from "../patience.ts";
import type { Candidate } from "./asking.ts";
import type { Belief, Beliefs } from "./beliefs.ts";
import { PARTS } from "./holdings.ts";

/** Counting finds what deduction misses only once hands are short. */
const FEW_HALF_SUITS = 3;
/** An ask that is less likely than this only gives the turn away. */
const HOPELESS = 0.04;
/** How sure the bot must be of a guess that it could put off. */
const SURE_ENOUGH = 0.9;

/** A claim that is right in every deal that fits the record, whatever the conventions say. */
export function provenClaim({ seat, view, log }: Sight<Literature>): Claim | null {
  const knowledge = deduce(view, log);
  const deduced = certainClaim(view, knowledge);
  if (deduced || view.open.length > FEW_HALF_SUITS) return deduced;
  const close = view.open.filter((half) => {
    const cards = cardsOf(view.options.deck, half);
    const contested = cards.filter((card) => canBeWon(knowledge, view, seat, card));
    const unplaced = cards.filter((card) => holderOf(knowledge, card) === null);
    return unplaced.length <= 2 && contested.every((card) => unplaced.includes(card));
  });
  if (close.length === 0) return null;
  const odds = oddsFrom(view, log, undefined, knowledge);
  for (const half of close) {
    const { holders, chance } = odds.likeliestClaim(half, teamOf(seat));
    if (chance === 1) return { kind: "claim", half, holders };
  }
  return null;
}

/**
 * Opponents cannot ask in a half-suit that the team holds, so waiting is free until the turn is
 * at stake. A player with no hopeful ask can keep it only by claiming their whole hand and passing.
 */
export function worthGuessing(
  sight: Sight<Literature>,
  { halves }: Beliefs,
  asks: readonly Candidate[],
): Guess | null {
  const { seat, view } = sight;
  const isStuck = asks.every(({ features }) => features.hit < HOPELESS);
  const patience = oddsNeeded(sight);
  if (!isStuck && patience >= 1) return null;

  const guesses = halves.map((belief) => likeliestClaim(belief, view, seat));
  const likeliest = best(guesses, ({ chance }) => chance);
  if (asks.length === 0 || likeliest.chance >= patience) return likeliest;
  if (!isStuck) return null;

  const own = guesses.filter((_, index) => halves[index].seats[seat].held !== 0);
  const allRight = own.reduce((all, { chance }) => all * chance, 1);
  if (allRight >= SURE_ENOUGH) return best(own, ({ chance }) => chance);
  const hasNews = asks.some(({ features }) => features.repeats === 0);
  return !hasNews && likeliest.chance >= SURE_ENOUGH ? likeliest : null;
}

/** The likeliest way for the claimer's team to hold a half-suit, and the chance that it is so. */
function likeliestClaim(belief: Belief, view: View, claimer: Seat): Guess {
  const { half, hidden, seats, weights, total } = belief;
  const isOurs = (seat: Seat): boolean => teamOf(seat) === teamOf(claimer);
  let found = { weight: 0, parts: seats.map(() => 0) };
  const share = (parts: number[], rest: number, weight: number): void => {
    const seat = parts.length;
    if (weight <= found.weight) return;
    if (seat === seats.length) {
      if (rest === 0) found = { weight, parts };
    } else if (isOurs(seat)) {
      for (const part of PARTS[rest])
        share([...parts, part], rest - part, weight * weights[seat][part]);
    } else if (seats[seat].held === 0) share([...parts, 0], rest, weight * weights[seat][0]);
  };
  share([], PARTS[hidden].length - 1, 1);
  const hands = seats.map(({ held }, seat) =>
    isOurs(seat) ? held | PARTS[hidden][found.parts[seat]] : 0,
  );
  const holders = cardsOf(view.options.deck, half).map((_, rank) => {
    const holder = hands.findIndex((hand) => hand & (1 << rank));
    return holder < 0 ? claimer : holder;
  });
  return { claim: { kind: "claim", half, holders }, chance: found.weight / (total || 1) };
}
