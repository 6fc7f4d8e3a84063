import type { Card } from "../../../../shared/games/fish-eat-fish/cards.ts";
import { objection } from "../../../../shared/games/fish-eat-fish/legal.ts";
import { print } from "../../../../shared/games/fish-eat-fish/notation.ts";
import { FISH_EACH } from "../../../../shared/games/fish-eat-fish/options.ts";
import {
  hasEnough,
  imagine,
  MOST_DEFENCES,
  MOST_PLANNED_MOVES,
  routeOf,
} from "../../../../shared/games/fish-eat-fish/plans/plan.ts";
import { type Circle, circlesOf } from "../../../../shared/games/fish-eat-fish/sea.ts";
import type { Plan, PlannedMove, View } from "../../../../shared/games/fish-eat-fish/types.ts";
import { ok, refuse, type Result } from "../../../../shared/refusal.ts";
import { tapCircle } from "../draft.ts";
import * as m from "./queue.messages.ts";

/** Where the device keeps whether this player has the rest of their fish placed for them. */
export const PLACE_REST = "device:place-rest";

/** A plan without the parts whose card has been played by hand since, for which it would be refused. */
export function stillPossible(view: View, plan: Plan): Plan {
  const { moves = [], defend = [] } = plan;
  const playable = moves.reduceRight(
    (kept, { card }, index) =>
      card && !hasEnough(view, { moves: kept }, card) ? withoutMove(kept, index) : kept,
    moves,
  );
  return defend.reduce<Plan>((kept, card) => withCard(view, kept, card, false) ?? kept, {
    ...plan,
    moves: playable,
    defend: [],
  });
}

/** The moves that come before a new one. A fallback replaces the last turn, so that is left out. */
function before({ moves = [] }: Plan, fallback: boolean): readonly PlannedMove[] {
  const last = moves.findLastIndex((planned) => !planned.fallback);
  return fallback ? moves.slice(0, Math.max(last, 0)) : moves;
}

/** The sea on which the next planned move is picked. */
export function seaFor(view: View, plan: Plan, fallback: boolean): View {
  return imagine(view, before(plan, fallback));
}

/** The stack that a tap means, where it will be by then: one that the plan moves is followed. */
export function stackFor(view: View, plan: Plan, fallback: boolean, tapped: Circle): Circle | null {
  const own = circlesOf(seaFor(view, plan, fallback).stacks, view.seat);
  if (own.includes(tapped)) return tapped;
  if (view.stacks[tapped]?.seat !== view.seat) return null;
  const moved = before(plan, fallback).reduce((at, planned) => {
    const route = routeOf(planned);
    return !planned.fallback && route?.from === at ? route.to : at;
  }, tapped);
  return own.includes(moved) ? moved : null;
}

export function withMove(
  view: View,
  plan: Plan,
  fallback: boolean,
  from: Circle,
  to: Circle,
): Result<Plan> {
  const { moves = [] } = plan;
  if (moves.length >= MOST_PLANNED_MOVES) return refuse("wrong-phase", m.full);
  const sea = seaFor(view, plan, fallback);
  const tapped = tapCircle(sea, { kind: "stack", from }, to);
  if (!tapped.ok) return tapped;
  const target = sea.stacks[to];
  const move = print({ kind: target ? "attack" : "slide", from, to });
  const planned = { move, ...(target && { target }), ...(fallback && { fallback }) };
  return ok({ ...plan, moves: [...moves, planned] });
}

/** A move's fallback takes its turn, instead of becoming a fallback for the turn before. */
export function withoutMove(moves: readonly PlannedMove[], index: number): PlannedMove[] {
  const next = moves.at(index + 1);
  return next?.fallback && !moves[index].fallback
    ? moves.toSpliced(index, 2, { ...next, fallback: undefined })
    : moves.toSpliced(index, 1);
}

/** Adds a circle for the next fish, or takes it out if it is there. */
export function withPlace(view: View, seat: number, plan: Plan, at: Circle): Result<Plan> {
  const { places = [] } = plan;
  if (places.includes(at)) return ok({ ...plan, places: places.filter((other) => other !== at) });
  const stacks = { ...view.stacks };
  for (const circle of places) stacks[circle] ??= { seat, size: 1 };
  if (circlesOf(stacks, seat).length >= FISH_EACH || places.length >= FISH_EACH) {
    return refuse("wrong-phase", m.allPlaced);
  }
  const turn = { ...view, stacks, phase: { kind: "placing", turn: seat } } as const;
  return (
    objection(turn, seat, [], { kind: "place", at }) ?? ok({ ...plan, places: [...places, at] })
  );
}

/** Whether the last move attacks a rival, and has no card to do it with. */
export function lacksCard({ moves }: Plan): boolean {
  const last = moves?.at(-1);
  return typeof last?.target?.seat === "number" && !last.card;
}

/** Gives a card to the last move, or else to the defence. It is `null` if none can be spared. */
export function withCard(view: View, plan: Plan, card: Card, attacking: boolean): Plan | null {
  const { moves = [], defend = [] } = plan;
  if (!attacking && defend.length >= MOST_DEFENCES) return null;
  const next = attacking
    ? { ...plan, moves: moves.with(-1, { ...moves[moves.length - 1], card }) }
    : { ...plan, defend: [...defend, card] };
  return hasEnough(view, next, card) ? next : null;
}

/** The suggestion for a player with no turn planned. A defence that they chose stays as it is. */
export function offerFor(view: View, plan: Plan, suggestion: Plan | null): Plan | null {
  if (!suggestion || plan.moves?.length || plan.places?.length || plan.place) return null;
  if (!plan.defend?.length) return suggestion;
  if (!suggestion.moves && !suggestion.place) return null;
  const both = { ...suggestion, defend: plan.defend };
  const moves = suggestion.moves?.map((planned) =>
    planned.card && !hasEnough(view, both, planned.card)
      ? { ...planned, card: undefined }
      : planned,
  );
  return { ...both, moves };
}
