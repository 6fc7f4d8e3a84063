import type { Seat } from "../../../game.ts";
import type { Random } from "../../../random.ts";
import { type Card, halfSuitOf } from "../cards.ts";
import { certainties } from "../certainty.ts";
import { deduce, holderOf } from "../knowledge.ts";
import { factsFrom, reasonsFrom } from "../reasons/reasons.ts";
import { type Position, randomPosition } from "./position.ts";
import { isInference, movesCited, solutionFor, type SolutionStep } from "./solution.ts";

/** Who must hold this card? */
export interface Deduction extends Position {
  /** From 1 to `LEVELS.length`. */
  readonly level: number;
  readonly card: Card;
  readonly holder: Seat;
  readonly solution: readonly SolutionStep[];
}

interface Level {
  readonly asks: number;
  /** How many of the solution's steps put others together. */
  readonly inferences: number;
  /** The fewest asks that the solution may rest on. */
  readonly clues: number;
  /** The kind of every inference. Neither counts a hand. */
  readonly by: "nobody-else" | "last-of-half";
}

/** The easiest first: one for each day of the week. */
export const LEVELS: readonly Level[] = [
  { asks: 5, inferences: 1, clues: 2, by: "nobody-else" },
  { asks: 5, inferences: 1, clues: 3, by: "last-of-half" },
  { asks: 7, inferences: 1, clues: 4, by: "last-of-half" },
  { asks: 7, inferences: 2, clues: 4, by: "last-of-half" },
  { asks: 8, inferences: 2, clues: 5, by: "last-of-half" },
  { asks: 9, inferences: 3, clues: 5, by: "last-of-half" },
  { asks: 10, inferences: 3, clues: 7, by: "last-of-half" },
];

const MOST_STEPS = 14;

/** Deals until a position holds a puzzle of this level. */
export function randomDeduction(level: number, random: Random): Deduction {
  const size = { halves: 8, asks: LEVELS[level - 1].asks };
  for (;;) {
    const position = randomPosition(size, random);
    const found = position && deductionIn(position, level);
    if (found) return found;
  }
}

function deductionIn(position: Position, level: number): Deduction | null {
  const { log, focus } = position;
  // Studying one half-suit is far quicker than all eight, and is sound so long as no hand is counted.
  const view = { ...position.view, open: [focus] };
  const { inferences, clues, by } = LEVELS[level - 1];
  const won = log.flatMap(({ event }) => (event.kind === "ask" && event.hit ? [event.card] : []));
  const knowledge = deduce(view, log);
  const cards = [...knowledge.places.keys()].filter(
    (card) =>
      holderOf(knowledge, card) !== null && !view.hand.includes(card) && !won.includes(card),
  );
  // Most positions end here, before the slower search for reasons.
  if (cards.length < inferences) return null;

  const reasons = reasonsFrom(view, log);
  for (const card of cards) {
    const solution = solutionFor({ view, log, reasons }, card);
    const holder = solution.at(-1)?.seat;
    if (holder === undefined || solution.length > MOST_STEPS) continue;
    if (solution.filter(isInference).length !== inferences) continue;
    if (movesCited(solution).size < clues) continue;
    if (solution.some((step) => isInference(step) && step.reason.kind !== by)) continue;
    if (by === "last-of-half" && !hasDecoy(position, card, holder)) continue;
    if (isGivenAway(position, card)) continue;
    return { ...position, level, card, holder, solution };
  }
  return null;
}

function isGivenAway({ view, log }: Position, card: Card): boolean {
  return log.some((line) => holderOf(certainties(view, [line]), card) !== null);
}

/** Without a second seat that asked in the half-suit and may hold the card, a guess would do. */
function hasDecoy({ view, log, focus }: Position, card: Card, holder: Seat): boolean {
  const ruledOut = factsFrom(view, log).get(card) ?? [];
  return log.some(
    ({ seat, event }) =>
      seat !== holder &&
      !ruledOut[seat] &&
      event.kind === "ask" &&
      halfSuitOf(view.options.deck, event.card) === focus,
  );
}
