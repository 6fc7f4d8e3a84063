import type { Card } from "./cards.ts";

/** Completes these hands to equal shares of `pack`, taking its other cards in order. */
export function filledHands(hands: readonly (readonly Card[])[], pack: readonly Card[]): Card[][] {
  const spare = pack.filter((card) => !hands.some((hand) => hand.includes(card)));
  const size = pack.length / hands.length;
  return hands.map((hand) => [...hand, ...spare.splice(0, size - hand.length)]);
}
