import type { Happening, Seat } from "../../../game.ts";
import { pick, type Random, shuffled } from "../../../random.ts";
import { cardsOf, halfSuitOf, halfSuitsIn, type HalfSuit, sorted } from "../cards.ts";
import { legal } from "../legal.ts";
import { DEFAULTS } from "../options.ts";
import { apply } from "../play.ts";
import { begin } from "../setup.ts";
import type { Ask, Literature, Start, State, View } from "../types.ts";
import { view } from "../view.ts";

const SEATS = 6;
export const SOLVER: Seat = 0;

/** A deal, and a run of asks that the solver has watched. */
export interface Position {
  readonly start: Start;
  readonly log: readonly Happening<Literature>[];
  /** The solver's, after the last ask. */
  readonly view: View;
  /** The half-suit that most of the asks are in. */
  readonly focus: HalfSuit;
}

interface PositionSize {
  /** How many half-suits are dealt: all eight, or fewer as late in a game. */
  readonly halves: number;
  readonly asks: number;
}

/**
 * `null` if the asks run dry. No bot chooses them, since a change to a bot must not change a
 * day's puzzle.
 */
export function randomPosition({ halves, asks }: PositionSize, random: Random): Position | null {
  const { deck } = DEFAULTS;
  const inPlay = shuffled(halfSuitsIn(deck), random).slice(0, halves);
  const cards = shuffled(
    inPlay.flatMap((half) => cardsOf(deck, half)),
    random,
  );
  const hands = Array.from({ length: SEATS }, (_, seat) =>
    sorted(deck, cards.slice(seat * halves, (seat + 1) * halves)),
  );
  const start = { first: 1 + random.below(SEATS - 1), hands };
  const begun = begin(SEATS, DEFAULTS, start);
  if (!begun.ok) throw new Error(begun.message);

  const focus = halfSuitOf(deck, pick(hands[start.first], random));
  let state = begun.value;
  const log: Happening<Literature>[] = [];
  while (log.length < asks) {
    const seat = state.turn ?? SOLVER;
    const ask = chooseAsk(state, log, focus, random);
    if (!ask) return null;
    const applied = apply(state, seat, ask);
    if (!applied.ok) throw new Error(applied.message);
    state = applied.value.state;
    log.push({ n: log.length, seat, event: applied.value.event });
  }
  return { start, log, view: view(state, SOLVER), focus };
}

/** Keeps to one half-suit where it can, so that the clues meet. */
function chooseAsk(
  state: State,
  log: readonly Happening<Literature>[],
  focus: HalfSuit,
  random: Random,
): Ask | null {
  const seen = view(state, state.turn);
  const focused = seen.hand.filter((card) => halfSuitOf(DEFAULTS.deck, card) === focus);
  const hand = focused.length > 0 ? focused : seen.hand;
  const asks = legal({ ...seen, hand }).filter((move) => move.kind === "ask");
  while (asks.length > 0) {
    const [ask] = asks.splice(random.below(asks.length), 1);
    if (suits(ask, state, log)) return ask;
  }
  return null;
}

/** No ask involves the solver, empties a hand, moves a card again, or is seen to be hopeless. */
function suits({ of, card }: Ask, state: State, log: readonly Happening<Literature>[]): boolean {
  if (of === SOLVER || state.hands[of].every((held) => held === card)) return false;
  return !log.some(
    ({ seat, event }) =>
      event.kind === "ask" && event.card === card && (event.hit || seat === of || event.of === of),
  );
}
