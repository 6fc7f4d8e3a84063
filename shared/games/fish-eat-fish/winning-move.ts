import type { Seat } from "../../game.ts";
import { pick, type Random, shuffled } from "../../random.ts";
import { type Card, CARDS, sorted } from "./cards.ts";
import { stackMoves } from "./legal.ts";
import { DEFAULTS } from "./options.ts";
import { play, scores } from "./play.ts";
import { CIRCLES, type Stack } from "./sea.ts";
import { begin } from "./setup.ts";
import type { StackMove, Start, State } from "./types.ts";

const SOLVER: Seat = 0;
const RIVAL: Seat = 1;
/** With fewer contests to choose from, the answer could be guessed. */
const FEWEST_CONTESTS = 3;
const LARGEST_STACK = 5;
/** One side is down to its last card, so the next contest ends the game. */
const HAND_SIZES = [
  [1, 2],
  [1, 3],
  [3, 1],
];

/** How the game ends if the rival answers with this card. */
interface Ending {
  readonly card: Card;
  readonly scores: readonly number[];
}

/** A duel in which seat 0 is to move, and only this attack with this card is sure to win. */
interface WinningMove {
  readonly start: Required<Start>;
  readonly attack: StackMove;
  readonly card: Card;
  /** One for each card that the rival can play, the narrowest win first. */
  readonly endings: readonly Ending[];
}

/** Tries endgames until one is proved to have a single answer. */
export function findWinningMove(random: Random): WinningMove {
  // Settled first, or the kind that is quickest to find would crowd out the others.
  const handSizes = pick(HAND_SIZES, random);
  for (;;) {
    const found = solve(endgame(handSizes, random));
    if (found) return found;
  }
}

function endgame(handSizes: readonly number[], random: Random): Required<Start> {
  const stacksOf = (seat: Seat): Stack[] =>
    Array.from({ length: 2 + random.below(2) }, () => ({
      seat,
      size: 1 + random.below(LARGEST_STACK),
    }));
  const fish = [...stacksOf(SOLVER), ...stacksOf(RIVAL), { seat: null, size: 1 }];
  const circles = shuffled(CIRCLES, random);
  return {
    first: SOLVER,
    stacks: Object.fromEntries(fish.map((stack, at) => [circles[at], stack])),
    hands: handSizes.map((size) => sorted(shuffled(CARDS, random).slice(0, size))),
  };
}

function solve(start: Required<Start>): WinningMove | null {
  const begun = begin(2, DEFAULTS, start);
  if (!begun.ok || scores(begun.value).reduce((a, b) => a + b) >= CIRCLES.length) return null;
  const state = begun.value;
  const moves = stackMoves(state, SOLVER);
  const contests = moves.filter(({ to }) => state.stacks[to]?.seat === RIVAL);
  if (contests.length < FEWEST_CONTESTS || lead(scores(state)) > 0) return null;

  const after = (move: StackMove): State => play(state, SOLVER, move).state;
  const attack = contests.find((move) => wins(after(move), 0, false));
  // Whatever lies beyond the search counts against the answer, and in favour of every other move.
  if (!attack || moves.some((move) => move !== attack && wins(after(move), 1, true))) return null;

  const contest = after(attack);
  const [card, ...others] = cardsOf(contest, SOLVER).filter((own) =>
    cardWins(contest, own, 1, true),
  );
  if (others.length > 0) return null;
  const endings = cardsOf(contest, RIVAL)
    .map((answer) => ({ card: answer, scores: scores(settled(contest, card, answer)) }))
    .toSorted((a, b) => lead(a.scores) - lead(b.scores));
  return { start, attack, card, endings };
}

/**
 * Whether the solver wins even against a rival who guesses every card. A game that is still going
 * after `turns` more turns counts as `beyond`.
 */
function wins(state: State, turns: number, beyond: boolean): boolean {
  const { phase } = state;
  if (phase.kind === "over") return lead(scores(state)) > 0;
  if (phase.kind === "contest")
    return cardsOf(state, SOLVER).some((card) => cardWins(state, card, turns, beyond));
  if (turns === 0) return beyond;
  const moves = stackMoves(state, phase.turn);
  const winsAfter = (move: StackMove): boolean =>
    wins(play(state, phase.turn, move).state, turns - 1, beyond);
  return phase.turn === SOLVER ? moves.some(winsAfter) : moves.every(winsAfter);
}

function cardWins(contest: State, card: Card, turns: number, beyond: boolean): boolean {
  return cardsOf(contest, RIVAL).every((answer) =>
    wins(settled(contest, card, answer), turns, beyond),
  );
}

function settled(contest: State, card: Card, answer: Card): State {
  const committed = play(contest, SOLVER, { kind: "card", card }).state;
  return play(committed, RIVAL, { kind: "card", card: answer }).state;
}

function cardsOf({ hands }: State, seat: Seat): Card[] {
  return [...new Set(hands[seat])];
}

function lead(fish: readonly number[]): number {
  return fish[SOLVER] - fish[RIVAL];
}
