const SUITS = ["C", "D", "H", "S"] as const;
type Suit = (typeof SUITS)[number];

export const DECKS = ["no-8s", "no-7s", "jokers"] as const;
export type Deck = (typeof DECKS)[number];

/** A rank and a suit, such as `TH`, or a joker: `XB` or `XR`. */
export type Card = string;
export type HalfSuit = `${"low" | "high"}-${Suit}` | "eights";

export const HALF_SUIT_SIZE = 6;

interface Layout {
  readonly cardsOf: ReadonlyMap<HalfSuit, readonly Card[]>;
  readonly halves: readonly HalfSuit[];
  readonly cards: readonly Card[];
  readonly indexOf: ReadonlyMap<Card, number>;
}

function layout(low: string, high: string, extra: [HalfSuit, Card[]][] = []): Layout {
  const suited = SUITS.flatMap((suit): [HalfSuit, Card[]][] => [
    [`low-${suit}`, Array.from(low, (rank) => rank + suit)],
    [`high-${suit}`, Array.from(high, (rank) => rank + suit)],
  ]);
  const cardsOf = new Map([...suited, ...extra]);
  const cards = [...cardsOf.values()].flat();
  const indexOf = new Map(cards.map((card, index) => [card, index]));
  return { cardsOf, halves: [...cardsOf.keys()], cards, indexOf };
}

const LAYOUTS: Readonly<Record<Deck, Layout>> = {
  "no-8s": layout("234567", "9TJQKA"),
  "no-7s": layout("A23456", "89TJQK"),
  jokers: layout("234567", "9TJQKA", [["eights", ["8C", "8D", "8H", "8S", "XB", "XR"]]]),
};

export function halfSuitsIn(deck: Deck): readonly HalfSuit[] {
  return LAYOUTS[deck].halves;
}

/** Half-suit by half-suit, each from its lowest card. */
export function cardsIn(deck: Deck): readonly Card[] {
  return LAYOUTS[deck].cards;
}

/** Lowest first. */
export function cardsOf(deck: Deck, half: HalfSuit): readonly Card[] {
  return LAYOUTS[deck].cardsOf.get(half) ?? [];
}

/** The cards of the half-suits that are still open. */
export function cardsInPlay(table: { open: readonly HalfSuit[]; options: { deck: Deck } }): Card[] {
  return table.open.flatMap((half) => cardsOf(table.options.deck, half));
}

/** A card's place in `cardsIn`, or -1 if the deck lacks it. */
export function indexOf(deck: Deck, card: Card): number {
  return LAYOUTS[deck].indexOf.get(card) ?? -1;
}

export function halfSuitOf(deck: Deck, card: Card): HalfSuit {
  return LAYOUTS[deck].halves[Math.floor(indexOf(deck, card) / HALF_SUIT_SIZE)];
}

export function sorted(deck: Deck, cards: readonly Card[]): Card[] {
  return cards.toSorted((a, b) => indexOf(deck, a) - indexOf(deck, b));
}
