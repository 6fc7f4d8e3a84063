import type { Seat } from "../../../game.ts";
import { refuse, type Refusal } from "../../../refusal.ts";
import { indexOf } from "../cards.ts";
import { objection } from "../legal.ts";
import { hasNotebook } from "../options.ts";
import type { Plan, PlannedAsk, View } from "../types.ts";
import { cardName } from "../words.ts";
import { fitsHand, handAfter, heirsOf } from "./parts.ts";

export function objectionToPlan(plan: Plan, view: View): Refusal | void {
  const { seat } = view;
  if (seat === null) return refuse("not-your-turn", "You are watching this game.");
  if (view.turn === null) return refuse("game-over", "This game is over.");
  if ((plan.takeKnown || plan.claimCertain) && !hasNotebook(view.options)) {
    return refuse("bad-plan", "This table has no notebook, so a plan cannot find cards for you.");
  }
  for (const ask of plan.asks ?? []) {
    const refusal = objectionToPlannedAsk(ask, view, seat);
    if (refusal) return refusal;
  }
  if (plan.passTo !== undefined && !heirsOf(view, seat).includes(plan.passTo)) {
    return refuse("not-a-teammate", "Plan to pass the turn to a teammate who has cards.");
  }
  return objectionToPlannedClaim(plan, view, seat);
}

function objectionToPlannedAsk({ of, card }: PlannedAsk, view: View, seat: Seat): Refusal | void {
  if (indexOf(view.options.deck, card) < 0) {
    return refuse("bad-notation", "This deck has no such card. Write one like 9S or TH.");
  }
  const refusal = objection({ ...view, turn: seat }, seat, { kind: "ask", of, card });
  if (refusal) return refuse(refusal.code, `The ask for the ${cardName(card)}: ${refusal.message}`);
}

function objectionToPlannedClaim(
  { asks = [], claim }: Plan,
  view: View,
  seat: Seat,
): Refusal | void {
  if (!claim) return;
  const refusal = objection({ ...view, turn: seat }, seat, { kind: "claim", ...claim });
  if (refusal || fitsHand(claim, view, seat, handAfter(view, asks))) return refusal;
  return refuse(
    "bad-plan",
    "The claim does not match the cards that you will hold after your asks. Change it or remove it.",
  );
}
