export const CARDS = ["0", "1", "2", "3", "4", "5", "octopus", "shark"] as const;
export type Card = (typeof CARDS)[number];

/** One thing for each side of a contest. */
export type Pair<T> = readonly [attacker: T, defender: T];
export type Outcome = "attacker" | "defender" | "tie" | "cancelled";

export function fullHand(sharks: number): Card[] {
  const others: Card[] = ["0", "1", "2", "2", "3", "3", "4", "5", "octopus", "octopus"];
  return [...others, ...Array.from({ length: sharks }, (): Card => "shark")];
}

export function sorted(hand: readonly Card[]): Card[] {
  return hand.toSorted((a, b) => CARDS.indexOf(a) - CARDS.indexOf(b));
}

export function discard(hand: readonly Card[], card: Card): Card[] {
  return hand.toSpliced(hand.indexOf(card), 1);
}

/** A hand as a character a card, so that a change of hand costs a socket a few bytes. */
export function pack(hand: readonly Card[]): string {
  return hand.map((card) => card[0]).join("");
}

export function unpack(packed: string): Card[] {
  return packed.split("").flatMap((initial) => CARDS.filter((card) => card[0] === initial));
}

/** What a number card makes with a stack. A shark and an octopus make no total. */
export function total(card: Card, size: number): number | null {
  return card === "shark" || card === "octopus" ? null : Number(card) + size;
}

export function outcomeOf(cards: Pair<Card>, sizes: Pair<number>): Outcome {
  if (cards.includes("octopus")) return "cancelled";
  const attack = total(cards[0], sizes[0]) ?? Infinity;
  const defence = total(cards[1], sizes[1]) ?? Infinity;
  if (attack === defence) return "tie";
  return attack > defence ? "attacker" : "defender";
}
