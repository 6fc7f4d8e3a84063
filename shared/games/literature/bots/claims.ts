import type { Seat } from "../../../game.ts";
import { best } from "../../numbers.ts";
import { cardsOf, type HalfSuit } from "../cards.ts";
import { teamOf, withCards } from "../teams.ts";
import type { Claim, View } from "../types.ts";
import type { Chances } from "./chances.ts";

export interface Guess {
  readonly claim: Claim;
  readonly chance: number;
}

/** The claim that is likeliest to be right, for a seat that holds cards. */
export function bestGuess(chances: Chances, view: View, seat: Seat): Guess {
  const guesses = view.open.map((half) => guess(chances, view, seat, half));
  return best(guesses, ({ chance }) => chance);
}

/** Places the surest cards first, and gives nobody more cards than they hold while it can. */
function guess(chances: Chances, view: View, claimer: Seat, half: HalfSuit): Guess {
  const cards = cardsOf(view.options.deck, half);
  const placings = withCards(view.counts, teamOf(claimer))
    .flatMap((seat) => cards.map((card) => ({ seat, card, chance: chances(seat, card) })))
    .toSorted((a, b) => b.chance - a.chance);
  const room = [...view.counts];
  const placed = new Map<string, Seat>();
  for (const { seat, card } of placings) {
    if (placed.has(card) || room[seat] === 0) continue;
    placed.set(card, seat);
    room[seat]--;
  }
  const holders = cards.map((card) => placed.get(card) ?? claimer);
  const chance = cards.reduce((all, card, index) => all * chances(holders[index], card), 1);
  return { claim: { kind: "claim", half, holders }, chance };
}
