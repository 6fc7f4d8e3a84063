import type { Card } from "../../../shared/games/fish-eat-fish/cards.ts";
import { legal, objection } from "../../../shared/games/fish-eat-fish/legal.ts";
import type { Circle } from "../../../shared/games/fish-eat-fish/sea.ts";
import type { Move, View } from "../../../shared/games/fish-eat-fish/types.ts";
import { ok, refuse, type Result } from "../../../shared/refusal.ts";
import * as m from "./messages.ts";

/** A move being put together: nothing yet, a stack in hand, or a whole move that awaits confirmation. */
export type Draft = null | { readonly kind: "stack"; readonly from: Circle } | Move;

export function heldStack(draft: Draft): Circle | null {
  return draft && "from" in draft ? draft.from : null;
}

export function wholeMove(draft: Draft): Move | null {
  return draft?.kind === "stack" ? null : draft;
}

/** What is left after a refused tap: the stack stays in hand, and there is nothing to confirm. */
export function backToStack(draft: Draft): Draft {
  const from = heldStack(draft);
  return from && { kind: "stack", from };
}

export function circlesIn(draft: Draft): Circle[] {
  if (!draft || draft.kind === "card") return [];
  if (draft.kind === "place") return [draft.at];
  return draft.kind === "stack" ? [draft.from] : [draft.from, draft.to];
}

/** A stack that was picked off turn stays in hand when the turn arrives, if it can move. */
export function carriedOver(view: View, held: Circle | null | undefined): Draft {
  const picked = held && tapCircle(view, null, held);
  return picked?.ok && picked.value?.kind === "stack" ? picked.value : null;
}

function checked(view: View, move: Move): Result<Draft> {
  if (view.seat === null) return refuse("not-your-turn", m.watching);
  return objection(view, view.seat, view.hand, move) ?? ok(move);
}

export function tapCard(view: View, card: Card): Result<Draft> {
  return checked(view, { kind: "card", card });
}

/** The draft after a tap on a circle, or why that circle cannot be picked. */
export function tapCircle(view: View, draft: Draft, circle: Circle): Result<Draft> {
  const { phase, stacks, seat } = view;
  if (phase.kind !== "moving" || phase.turn !== seat)
    return checked(view, { kind: "place", at: circle });

  const from = heldStack(draft);
  if (circle === from) return ok(null);
  if (stacks[circle]?.seat === seat) return pickUp(view, circle);
  if (from === null) return refuse("not-your-fish", m.pickOwnFirst);
  return checked(view, { kind: stacks[circle] ? "attack" : "slide", from, to: circle });
}

function pickUp(view: View, from: Circle): Result<Draft> {
  const moves = legal(view);
  if (moves.some((move) => heldStack(move) === from)) return ok({ kind: "stack", from });
  if (!view.options.mustAttack) return refuse("out-of-reach", m.hemmedIn);
  return moves[0].kind === "attack"
    ? refuse("must-attack", m.nothingInReach)
    : refuse("must-approach", m.cannotApproach);
}
