import { imagine, routeOf } from "../../../../shared/games/fish-eat-fish/plans/plan.ts";
import {
  approach,
  type Circle,
  circlesOf,
  huntersOf,
} from "../../../../shared/games/fish-eat-fish/sea.ts";
import type { Plan, View } from "../../../../shared/games/fish-eat-fish/types.ts";

/** A planned move or fish, as it is drawn. */
export interface Ghost {
  /** The circles that it passes through. A fish to be placed has only one. */
  readonly path: readonly Circle[];
  /** Which of the player's turns it is for, counting from 1. */
  readonly turn: number;
  readonly fallback: boolean;
}

export function ghostsOf(view: View, { places = [], moves = [] }: Plan): Ghost[] {
  const ghosts = places.map((at, index): Ghost => ({
    path: [at],
    turn: index + 1,
    fallback: false,
  }));
  let [turn, { stacks }] = [0, view];
  for (const [index, planned] of moves.entries()) {
    const fallback = index > 0 && !!planned.fallback;
    if (!fallback) [turn, { stacks }] = [turn + 1, imagine(view, moves.slice(0, index))];
    const route = routeOf(planned);
    if (!route) continue;
    const { from, to } = route;
    const via = route.kind === "attack" ? approach(stacks, from, to) : from;
    ghosts.push({ path: [...new Set([from, via, to])], turn, fallback });
  }
  return ghosts;
}

/** The viewer's stacks that a rival could attack next. */
export function threatened({ stacks, seat, phase }: View): Circle[] {
  if (phase.kind === "placing") return [];
  return circlesOf(stacks, seat).filter((circle) => huntersOf(stacks, circle).length > 0);
}
