import type { Seat } from "../../../game.ts";
import type { Card } from "../cards.ts";
import type { Group } from "./puzzle.ts";

/** Giving the stage's card to `seat` leads from one set of unmet clues to another. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly seat: Seat;
  readonly weight: number;
}

/** The dealing of one card. A node stands for the clues that are still unmet. */
export interface Stage {
  readonly card: Card;
  readonly nodesAfter: number;
  readonly edges: readonly Edge[];
}

/** Every way to deal a group that meets its clues, as paths from one first node to one last. */
export function stagesOf({ doubts, clues }: Group): Stage[] {
  const cluesOn = (card: Card, seat: Seat): number =>
    clues.reduce(
      (set, clue, index) =>
        clue.seat === seat && clue.cards.includes(card) ? set | (1 << index) : set,
      0,
    );

  let reached = new Set([2 ** clues.length - 1]);
  const steps = doubts.map(({ card, weights }) => {
    const edges: Edge[] = [];
    for (const [seat, weight] of weights.entries()) {
      if (weight === 0) continue;
      const met = cluesOn(card, seat);
      for (const from of reached) edges.push({ from, to: from & ~met, seat, weight });
    }
    reached = new Set(edges.map(({ to }) => to));
    return edges;
  });

  // Going backwards drops the paths that leave a clue unmet, and numbers the nodes that remain.
  const stages: Stage[] = [];
  let after = [0];
  for (let index = doubts.length - 1; index >= 0; index--) {
    const before: number[] = [];
    const edges: Edge[] = [];
    for (const { from, to, seat, weight } of steps[index]) {
      if (!after.includes(to)) continue;
      if (!before.includes(from)) before.push(from);
      edges.push({ from: before.indexOf(from), to: after.indexOf(to), seat, weight });
    }
    const { card } = doubts[index];
    stages.unshift({ card, nodesAfter: after.length, edges });
    after = before;
  }
  return stages;
}
