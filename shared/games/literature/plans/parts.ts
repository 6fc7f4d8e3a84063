import type { Seat } from "../../../game.ts";
import { cardsOf, type Card } from "../cards.ts";
import { passTargets } from "../legal.ts";
import type { Plan, PlannedAsk, PlannedClaim, View } from "../types.ts";

export const MOST_ASKS = 12;

/** A plan without its empty parts, or `null` if that leaves nothing. */
export function trimmed({
  takeKnown,
  claimCertain,
  tellCertain,
  asks = [],
  claim,
  passTo,
  asked,
}: Plan): Plan | null {
  const plan: Plan = {
    ...(takeKnown && { takeKnown }),
    ...(claimCertain && { claimCertain }),
    ...(tellCertain && { tellCertain }),
    ...(asks.length > 0 && { asks }),
    ...(claim && { claim }),
    ...(passTo !== undefined && { passTo }),
    ...(claim && asked !== undefined && { asked }),
  };
  return Object.keys(plan).length > 0 ? plan : null;
}

/** Whom a seat could pass to if its cards ran out now. */
export function heirsOf({ counts }: View, seat: Seat): Seat[] {
  return passTargets(counts.with(seat, 0), seat);
}

/** The hand as it will be if every ask hits. */
export function handAfter({ hand }: View, asks: readonly PlannedAsk[]): Card[] {
  return [...hand, ...asks.map(({ card }) => card)];
}

/** Whether a claim gives `seat` just those of its cards that are in `hand`. */
export function fitsHand(
  { half, holders }: PlannedClaim,
  view: View,
  seat: Seat,
  hand: readonly Card[],
): boolean {
  return cardsOf(view.options.deck, half).every(
    (card, index) => hand.includes(card) === (holders[index] === seat),
  );
}
