import type { Seat } from "../../../game.ts";
import { refuse, type Refusal } from "../../../refusal.ts";
import { indexOf } from "../cards.ts";
import { objection } from "../legal.ts";
import * as rules from "../messages.ts";
import { hasNotebook } from "../options.ts";
import type { Plan, PlannedAsk, View } from "../types.ts";
import { cardName } from "../words.ts";
import * as m from "./messages.ts";
import { fitsHand, handAfter, heirsOf } from "./parts.ts";

export function objectionToPlan(plan: Plan, view: View): Refusal | void {
  const { seat } = view;
  if (seat === null) return refuse("not-your-turn", rules.watching);
  if (view.turn === null) return refuse("game-over", rules.gameOver);
  if ((plan.takeKnown || plan.claimCertain || plan.tellCertain) && !hasNotebook(view.options)) {
    return refuse("bad-plan", m.needsNotebook);
  }
  for (const ask of plan.asks ?? []) {
    const refusal = objectionToPlannedAsk(ask, view, seat);
    if (refusal) return refusal;
  }
  if (plan.passTo !== undefined && !heirsOf(view, seat).includes(plan.passTo)) {
    return refuse("not-a-teammate", m.passToTeammate);
  }
  return objectionToPlannedClaim(plan, view, seat);
}

function objectionToPlannedAsk({ of, card }: PlannedAsk, view: View, seat: Seat): Refusal | void {
  if (indexOf(view.options.deck, card) < 0) {
    return refuse("bad-notation", rules.noSuchCard);
  }
  const refusal = objection({ ...view, turn: seat }, seat, { kind: "ask", of, card });
  if (refusal)
    return refuse(refusal.code, () => m.askRefused({ card: cardName(card), why: refusal.message }));
}

function objectionToPlannedClaim(
  { asks = [], claim }: Plan,
  view: View,
  seat: Seat,
): Refusal | void {
  if (!claim) return;
  const refusal = objection({ ...view, turn: seat }, seat, { kind: "claim", ...claim });
  if (refusal || fitsHand(claim, view, seat, handAfter(view, asks))) return refusal;
  return refuse("bad-plan", m.claimDoesNotFit);
}
