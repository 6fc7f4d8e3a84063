import type { Card } from "../../../../shared/games/literature/cards.ts";
import { canHold, type Knowledge } from "../../../../shared/games/literature/knowledge.ts";
import { gapsIn } from "../../../../shared/games/literature/legal.ts";
import { print } from "../../../../shared/games/literature/notation.ts";
import type { Move, Plan, PlannedAsk, View } from "../../../../shared/games/literature/types.ts";
import type { Advice } from "../../../../shared/protocol/snapshot.ts";
import type { Ghost } from "../hand.tsx";

export type Chances = Advice["chances"];

export function chanceOf({ of, card }: PlannedAsk, chances: Chances): number | null {
  return chances[print({ kind: "ask", of, card })] ?? null;
}

/** A plan without the asks that would be skipped, after the moves made since it was saved. */
export function stillPossible(plan: Plan, view: View, known: Knowledge | null): Plan {
  const gaps = gapsIn(view);
  const asks = plan.asks?.filter(
    ({ of, card, signal }) =>
      gaps.includes(card) && view.counts[of] > 0 && (signal || !known || canHold(known, of, card)),
  );
  return { ...plan, asks };
}

/** An ask that is already sure to miss is meant, as it would be on the turn, so it is not skipped. */
export function withMove(plan: Plan, move: Move, known: Knowledge | null): Plan {
  if (move.kind === "pass") return { ...plan, passTo: move.to };
  if (move.kind === "claim") return { ...plan, claim: { half: move.half, holders: move.holders } };
  const { of, card } = move;
  const { asks = [] } = withoutCard(plan, card);
  const meant = known && !canHold(known, of, card) && { signal: true };
  return { ...plan, asks: [...asks, { of, card, ...meant }] };
}

export function withoutCard(plan: Plan, card: Card): Plan {
  return { ...plan, asks: plan.asks?.filter((ask) => ask.card !== card) };
}

/** Whether a plan says what to do next, besides its standing choices. */
export function hasNextMove({ asks = [], claim }: Plan): boolean {
  return asks.length > 0 || !!claim;
}

/** A card that is asked of several players shows the first. */
export function ghostsOf(
  { asks = [] }: Plan,
  chances: Chances,
  suggested: boolean,
): Map<Card, Ghost> {
  const ghosts = new Map<Card, Ghost>();
  for (const [index, ask] of asks.entries()) {
    const ghost = { of: ask.of, order: index + 1, chance: chanceOf(ask, chances), suggested };
    if (!ghosts.has(ask.card)) ghosts.set(ask.card, ghost);
  }
  return ghosts;
}
