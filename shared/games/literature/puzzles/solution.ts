import type { Happening, Seat } from "../../../game.ts";
import { type Card, cardsOf, halfSuitOf } from "../cards.ts";
import type { Certainty } from "../reasons/words.ts";
import type { Reason, Reasons } from "../reasons/reasons.ts";
import type { Literature, View } from "../types.ts";

/** One line of a solution, which `explain` puts into the notebook's words. */
export interface SolutionStep extends Certainty {
  readonly reason: Reason;
}

export interface Evidence {
  readonly view: View;
  /** No card in it has changed hands twice. */
  readonly log: readonly Happening<Literature>[];
  readonly reasons: Reasons;
}

const INFERRED: readonly Reason["kind"][] = [
  "nobody-else",
  "last-of-half",
  "hand-known",
  "hand-forced",
];

/** Whether a step puts earlier ones together, where the others read a move or the hand. */
export function isInference({ reason }: SolutionStep): boolean {
  return INFERRED.includes(reason.kind);
}

/** The index of each move that the steps rest on. */
export function movesCited(steps: readonly SolutionStep[]): Set<number> {
  return new Set(steps.flatMap(({ reason }) => ("n" in reason ? [reason.n] : [])));
}

/**
 * The steps to a card's holder, each after all that it rests on, or none if `reasons` has no holder.
 * A step that counts a hand is not broken down: no puzzle has one.
 */
export function solutionFor(evidence: Evidence, card: Card): SolutionStep[] {
  const steps: SolutionStep[] = [];
  function add(step: SolutionStep): void {
    if (steps.some((known) => known.seat === step.seat && known.card === step.card)) return;
    const premises = premisesOf(evidence, step);
    // A finding reads best straight after the plain facts that it uses.
    premises.filter(isInference).forEach(add);
    premises.forEach(add);
    steps.push(step);
  }
  holding(evidence, card).forEach(add);
  return steps;
}

function holding(evidence: Evidence, card: Card): SolutionStep[] {
  const holder = evidence.reasons.get(card)?.findIndex((reason) => reason?.held) ?? -1;
  return known(evidence, holder, card);
}

/** That a card lies elsewhere is said once, of its holder, and not of each seat that lacks it. */
function known(evidence: Evidence, seat: Seat, card: Card): SolutionStep[] {
  const reason = evidence.reasons.get(card)?.[seat];
  if (!reason) return [];
  if (reason.kind === "elsewhere") return known(evidence, reason.holder, card);
  return [{ seat, card, held: reason.held, reason }];
}

function premisesOf(evidence: Evidence, { seat, card, reason }: SolutionStep): SolutionStep[] {
  const { view, log } = evidence;
  const { deck } = view.options;
  const isInSight = (one: Card): boolean =>
    view.hand.includes(one) ||
    log.some(({ event }) => event.kind === "ask" && event.hit && event.card === one);
  switch (reason.kind) {
    case "nobody-else":
      return [...view.counts.keys()]
        .filter((other) => other !== seat)
        .flatMap((other) => known(evidence, other, card));
    case "last-of-half":
      return cardsOf(deck, halfSuitOf(deck, card))
        .filter((one) => one !== card)
        .flatMap((one) => (isInSight(one) ? holding(evidence, one) : known(evidence, seat, one)));
    default:
      return [];
  }
}
