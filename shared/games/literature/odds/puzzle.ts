import type { Seat } from "../../../game.ts";
import { cardsOf, type Card, type HalfSuit } from "../cards.ts";
import { holderOf, type Clue, type Knowledge } from "../knowledge.ts";
import type { View } from "../types.ts";

/** How much likelier the record is if this seat was first dealt this card. Always positive. */
export type Weigh = (card: Card, seat: Seat) => number;

/** A card whose holder is in doubt. It has never moved, so it is where it was first dealt. */
interface Doubt {
  readonly card: Card;
  /** One a seat: at most 1, and 0 where the card cannot be. */
  readonly weights: readonly number[];
}

/** The doubtful cards of one half-suit. */
export interface Group {
  readonly half: HalfSuit;
  readonly doubts: readonly Doubt[];
  readonly clues: readonly Clue[];
}

/** What is left to count once deduction has done its part. */
export interface Puzzle {
  readonly settled: ReadonlyMap<Card, Seat>;
  readonly groups: readonly Group[];
  /** How many doubtful cards each seat holds. */
  readonly room: readonly number[];
}

export function puzzleOf(view: View, knowledge: Knowledge, weigh?: Weigh): Puzzle {
  const settled = new Map<Card, Seat>();
  const room = [...view.counts];
  const groups = view.open.map((half): Group => {
    const cards = cardsOf(view.options.deck, half);
    const doubts: Doubt[] = [];
    for (const card of cards) {
      const holder = holderOf(knowledge, card);
      if (holder === null) {
        doubts.push({ card, weights: weightsOf(knowledge, view, card, weigh) });
      } else {
        settled.set(card, holder);
        room[holder]--;
      }
    }
    const clues = knowledge.clues.filter((clue) => cards.includes(clue.cards[0]));
    return { half, doubts, clues: strongest(clues) };
  });
  return { settled, groups: groups.filter(({ doubts }) => doubts.length > 0), room };
}

/** Whether nothing tells the group's cards from any other unseen card. */
export function isBlank({ doubts, clues }: Group, room: readonly number[]): boolean {
  return (
    clues.length === 0 &&
    doubts.every(({ weights }) => weights.every((weight, seat) => weight === 1 || room[seat] === 0))
  );
}

function weightsOf({ places }: Knowledge, view: View, card: Card, weigh?: Weigh): number[] {
  const seats = places.get(card) ?? 0;
  const weights = view.counts.map((_, seat) => {
    if (((seats >> seat) & 1) === 0) return 0;
    const weight = weigh ? weigh(card, seat) : 1;
    if (weight > 0 && weight < Infinity) return weight;
    throw new RangeError(
      `The weight of ${card} in seat ${seat} is ${weight}, not a positive number.`,
    );
  });
  const most = Math.max(...weights);
  return most === 0 ? weights : weights.map((weight) => weight / most);
}

/** Leaves out each clue that another implies. */
function strongest(clues: readonly Clue[]): Clue[] {
  const kept: Clue[] = [];
  for (const clue of clues.toSorted((a, b) => a.cards.length - b.cards.length)) {
    const implies = ({ seat, cards }: Clue): boolean =>
      seat === clue.seat && cards.every((card) => clue.cards.includes(card));
    if (!kept.some(implies)) kept.push(clue);
  }
  return kept;
}
