import type { Seat } from "../../../game.ts";
import { sum } from "../../numbers.ts";
import type { Card } from "../cards.ts";
import { canHold, holderOf, type Knowledge } from "../knowledge.ts";
import type { View } from "../types.ts";

/** An estimate of how likely a seat is to hold a card. Exact where the answer is 0 or 1. */
export type Chances = (seat: Seat, card: Card) => number;

const ROUNDS = 6;

/** Scales weights in turn until hands have their sizes, clues are met and each card has one holder. */
export function chancesFrom(knowledge: Knowledge, { counts }: View): Chances {
  const room = [...counts];
  const rows = new Map<Card, number[]>();
  for (const card of knowledge.places.keys()) {
    const holder = holderOf(knowledge, card);
    if (holder !== null) room[holder]--;
    else rows.set(card, shares(counts.map((_, seat) => Number(canHold(knowledge, seat, card)))));
  }
  for (let round = 0; round < ROUNDS; round++) {
    const all = [...rows.values()];
    for (const [seat, size] of room.entries()) scale(all, seat, size);
    for (const { seat, cards } of knowledge.clues) {
      const named = cards.map((card) => rows.get(card)).filter((row) => row !== undefined);
      // One card is promised, and the others are about as likely as any.
      const least = 1 + (named.length - 1) / (2 * counts.length);
      if (total(named, seat) < least) scale(named, seat, least);
    }
    for (const [card, row] of rows) rows.set(card, shares(row));
  }
  return (seat, card) => rows.get(card)?.[seat] ?? Number(holderOf(knowledge, card) === seat);
}

function shares(weights: readonly number[]): number[] {
  const all = sum(weights);
  return weights.map((weight) => weight / all);
}

function total(rows: readonly number[][], seat: Seat): number {
  return rows.reduce((all, row) => all + row[seat], 0);
}

function scale(rows: readonly number[][], seat: Seat, target: number): void {
  const held = total(rows, seat);
  if (held > 0) for (const row of rows) row[seat] *= target / held;
}
