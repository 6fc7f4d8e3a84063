import type { PlanForecast, PlanStep, Seat, Sight, Plans } from "../../../game.ts";
import { listed, type Voice } from "../../../voice.ts";
import { cardsOf, halfSuitsIn } from "../cards.ts";
import { canBeDealt, certainties } from "../certainty.ts";
import {
  canHold,
  holderOf,
  type Knowledge,
  certainClaim,
  certainAsks,
  certainHalves,
} from "../knowledge.ts";
import { gapsIn, legal, mayClaim } from "../legal.ts";
import { hasNotebook } from "../options.ts";
import type {
  Ask,
  ClaimFlaw,
  Dropped,
  Literature,
  Move,
  Plan,
  PlannedAsk,
  PlannedClaim,
  SkipReason,
} from "../types.ts";
import { cardName, halfSuitName } from "../words.ts";
import * as m from "./dropped.messages.ts";
import { canClaim } from "./messages.ts";
import { fitsHand, heirsOf, trimmed } from "./parts.ts";

/** A plan as it is being gone through, with each part that has been given up. */
interface Run {
  plan: Plan;
  readonly dropped: Dropped[];
  readonly sight: Sight<Literature>;
}

export function follow(plan: Plan, sight: Sight<Literature>): PlanStep<Literature> {
  const { seat, view } = sight;
  if (view.turn === null) return { move: null, rest: null, dropped: [] };
  const run: Run = { plan, dropped: [], sight };
  dropWhatIsPast(run);
  const move = view.turn === seat ? nextMove(run, knowledgeFor(run)) : null;
  return { move, rest: trimmed(run.plan), dropped: run.dropped };
}

export function forecast(plan: Plan, sight: Sight<Literature>): PlanForecast {
  const { seat, view } = sight;
  const run: Run = { plan, dropped: [], sight };
  // A seat without cards is never given the turn.
  const couldClaim =
    view.options.claims === "any-time" || view.hand.length > 0 || view.turn === seat;
  // What a plan is about to claim by itself is no news.
  const watches = plan.tellCertain === true && !plan.claimCertain && couldClaim;
  const knowledge = knowledgeFor(run, watches);
  return {
    plays: plan.asks?.some((ask) => couldEndTurn(ask, run, knowledge)) ?? false,
    alerts: watches ? certainHalves(view, knowledge) : [],
  };
}

/** "Claim whenever it is certain". */
export const standing: Plans<Literature>["standing"] = {
  isIn: (plan) => plan.claimCertain === true,
  move: ({ seat, view, log }) =>
    mayClaim(view, seat) ? certainClaim(view, certainties(view, log)) : null,
};

/** After a certain card or a claim, the turn goes on and waits for its player. */
function couldEndTurn(ask: PlannedAsk, run: Run, knowledge: Knowledge | null): boolean {
  const holder = knowledge && holderOf(knowledge, ask.card);
  return holder !== ask.of && whySkip(ask, run, knowledge) === null;
}

export function describeAlerts(alerts: readonly string[]): string {
  const halves = halfSuitsIn("jokers").filter((half) => alerts.includes(half));
  return canClaim({ halves: listed(halves.map(halfSuitName)) });
}

/** What can never come right goes at once, while its owner has time to think again. */
function dropWhatIsPast(run: Run): void {
  const { seat, view } = run.sight;
  const { asked, claim, passTo } = run.plan;
  run.plan = { ...run.plan, asked: undefined };
  if (claim && !view.open.includes(claim.half)) dropClaim(run, { why: "claimed" });
  if (asked && !view.hand.includes(asked)) dropClaim(run, { why: "missed", card: asked });
  if (passTo !== undefined && !heirsOf(view, seat).includes(passTo)) {
    run.plan = { ...run.plan, passTo: undefined };
    run.dropped.push({ kind: "pass", to: passTo });
  }
}

function dropClaim(run: Run, flaw: ClaimFlaw): void {
  const { claim } = run.plan;
  if (!claim) return;
  run.plan = { ...run.plan, claim: undefined };
  run.dropped.push({ kind: "claim", half: claim.half, ...flaw });
}

function knowledgeFor(run: Run, watches = false): Knowledge | null {
  const { view } = run.sight;
  const { takeKnown, asks, claim } = run.plan;
  const deduces = watches || takeKnown || asks?.length || claim || claimsOnTurn(run);
  // Without the full notebook a plan knows only what lies on the table and in the hand.
  return deduces && hasNotebook(view.options) ? certainties(view, run.sight.log) : null;
}

function nextMove(run: Run, knowledge: Knowledge | null): Move | null {
  return (
    knownCard(run, knowledge) ??
    urgentClaim(run, knowledge) ??
    nextAsk(run, knowledge) ??
    dueClaim(run, knowledge) ??
    duePass(run)
  );
}

function knownCard(run: Run, knowledge: Knowledge | null): Ask | null {
  const [first] = run.plan.takeKnown ? certainAsks(run.sight.view, knowledge) : [];
  if (!first) return null;
  const [card, of] = first;
  run.plan = {
    ...run.plan,
    asks: run.plan.asks?.filter((ask) => ask.card !== card || ask.of !== of),
  };
  return { kind: "ask", of, card };
}

/** Where claims need the turn, a planned ask might give it away before the alarm had looked. */
function claimsOnTurn({ plan, sight }: Run): boolean {
  return plan.claimCertain === true && sight.view.options.claims === "own-turn";
}

function urgentClaim(run: Run, knowledge: Knowledge | null): Move | null {
  return claimsOnTurn(run) ? certainClaim(run.sight.view, knowledge) : null;
}

function nextAsk(run: Run, knowledge: Knowledge | null): Ask | null {
  for (const ask of run.plan.asks ?? []) {
    const { of, card } = ask;
    run.plan = { ...run.plan, asks: run.plan.asks?.slice(1) };
    const reason = whySkip(ask, run, knowledge);
    if (reason === null) {
      run.plan = { ...run.plan, asked: card };
      return { kind: "ask", of, card };
    }
    run.dropped.push({ kind: "ask", of, card, why: reason });
    if (!run.sight.view.hand.includes(card)) dropClaim(run, { why: "not-got", card });
  }
  return null;
}

function whySkip(
  { of, card, signal }: PlannedAsk,
  { sight: { view } }: Run,
  knowledge: Knowledge | null,
): SkipReason | null {
  if (view.hand.includes(card)) return "held";
  if (!gapsIn(view).includes(card)) return "no-base";
  if (view.counts[of] === 0) return "no-cards";
  return signal || !knowledge || canHold(knowledge, of, card) ? null : "sure-miss";
}

function dueClaim(run: Run, knowledge: Knowledge | null): Move | null {
  const { claim } = run.plan;
  if (!claim) return null;
  if (!canBeRight(claim, run.sight, knowledge)) {
    dropClaim(run, { why: "wrong" });
    return null;
  }
  run.plan = { ...run.plan, claim: undefined };
  return { kind: "claim", ...claim };
}

function canBeRight(
  claim: PlannedClaim,
  { seat, view }: Sight<Literature>,
  knowledge: Knowledge | null,
): boolean {
  const cards = cardsOf(view.options.deck, claim.half);
  const given = (holder: Seat): string[] =>
    cards.filter((_, index) => claim.holders[index] === holder);
  if (!fitsHand(claim, view, seat, view.hand)) return false;
  if (view.counts.some((count, holder) => given(holder).length > count)) return false;
  return !knowledge || canBeDealt(knowledge, view, claim);
}

function duePass(run: Run): Move | null {
  const pass = legal(run.sight.view).find(
    (move) => move.kind === "pass" && move.to === run.plan.passTo,
  );
  if (pass) run.plan = { ...run.plan, passTo: undefined };
  return pass ?? null;
}

const SKIPPED = {
  held: m.askHeld,
  "no-base": m.askWithoutBase,
  "no-cards": m.askOfEmptyHand,
  "sure-miss": m.askSureToMiss,
};

export function describeDropped(dropped: Dropped, { names }: Voice): string {
  if (dropped.kind === "pass") return m.pass({ name: names[dropped.to] });
  if (dropped.kind === "ask") {
    return SKIPPED[dropped.why]({ name: names[dropped.of], card: cardName(dropped.card) });
  }
  const half = halfSuitName(dropped.half);
  if (!("card" in dropped))
    return (dropped.why === "claimed" ? m.claimTaken : m.claimWrong)({ half });
  const card = cardName(dropped.card);
  return (dropped.why === "missed" ? m.claimMissed : m.claimNotGot)({ half, card });
}
