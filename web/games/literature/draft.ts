import type { Seat } from "../../../shared/game.ts";
import { type Card, type HalfSuit, halfSuitOf } from "../../../shared/games/literature/cards.ts";
import { gapsIn, legal, objection } from "../../../shared/games/literature/legal.ts";
import { watching } from "../../../shared/games/literature/messages.ts";
import type { Ask, Move, Pass, View } from "../../../shared/games/literature/types.ts";
import { ok, refuse, type Refusal, type Result } from "../../../shared/refusal.ts";
import * as m from "./messages.ts";

/** A move being put together: nothing yet, a card to ask for, or a whole move to confirm. */
export type Draft = null | { readonly kind: "wanted"; readonly card: Card } | Ask | Pass;

/** Whether there is a next turn to plan. Nobody can ask, or pass to, a seat without cards. */
export function hasTurnToCome({ turn, seat, hand }: View): boolean {
  return turn !== seat && hand.length > 0;
}

export function cardIn(draft: Draft | Move): Card | null {
  return draft && "card" in draft ? draft.card : null;
}

export function targetOf(draft: Draft | Move): Seat | null {
  if (draft?.kind === "ask") return draft.of;
  return draft?.kind === "pass" ? draft.to : null;
}

export function wholeMove(draft: Draft): Ask | Pass | null {
  return draft?.kind === "wanted" ? null : draft;
}

/** What is left after a refused tap: the card stays picked, and there is nothing to confirm. */
export function backToCard(draft: Draft): Draft {
  const card = cardIn(draft);
  return card === null ? null : { kind: "wanted", card };
}

/** As much of a draft as is still legal. Anyone's claim can take its card or empty its target. */
export function surviving(view: View, draft: Draft): Draft {
  const moves = legal(view).filter((move) => cardIn(move) === cardIn(draft));
  if (moves.length === 0) return null;
  return moves.some((move) => targetOf(move) === targetOf(draft)) ? draft : backToCard(draft);
}

/** The seats that can be tapped next. */
export function targetsFor(view: View, draft: Draft): Seat[] {
  return legal(view)
    .filter((move) => cardIn(move) === cardIn(draft))
    .flatMap((move) => targetOf(move) ?? []);
}

/** The half-suit of the first lead that leaves something to ask for, or else the one nearest to whole. */
export function likeliestHalf(view: View, leads: readonly (Card | null)[]): HalfSuit | null {
  const halfOf = (card: Card): HalfSuit => halfSuitOf(view.options.deck, card);
  const open = gapsIn(view).map(halfOf);
  const lacking = (half: HalfSuit): number => open.filter((one) => one === half).length;
  const led = leads.flatMap((card) => (card ? halfOf(card) : []));
  return [...led, ...open.toSorted((a, b) => lacking(a) - lacking(b))].find(lacking) ?? null;
}

function checked(view: View, move: Ask | Pass): Result<Draft> {
  if (view.seat === null) return refuse("not-your-turn", watching);
  return objection(view, view.seat, move) ?? ok(move);
}

function onlyClaims(view: View): Refusal | void {
  if (view.seat === null || view.turn !== view.seat || legal(view).length > 0) return;
  return refuse("wrong-phase", m.onlyClaims);
}

/** The draft after a tap on a card, or why it cannot be asked for. */
export function tapCard(view: View, draft: Draft, card: Card): Result<Draft> {
  if (card === cardIn(draft)) return ok(null);
  // Any opponent with cards serves to test the card.
  const of = targetOf(draft) ?? targetOf(legal(view).at(0) ?? null) ?? 0;
  const result = onlyClaims(view) ?? checked(view, { kind: "ask", of, card });
  return result.ok && draft?.kind !== "ask" ? ok({ kind: "wanted", card }) : result;
}

/** The draft after a tap on a player, or why they cannot be picked. */
export function tapSeat(view: View, draft: Draft, seat: Seat): Result<Draft> {
  if (seat === targetOf(draft)) return ok(backToCard(draft));
  const card = cardIn(draft);
  if (card !== null) return checked(view, { kind: "ask", of: seat, card });
  if (legal(view).at(0)?.kind === "ask") return refuse("wrong-phase", m.firstPickCard);
  return onlyClaims(view) ?? checked(view, { kind: "pass", to: seat });
}
