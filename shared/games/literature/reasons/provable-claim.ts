import type { Happening, Seat } from "../../../game.ts";
import { pick, type Random, shuffled } from "../../../random.ts";
import { type Card, cardsIn, cardsOf, type HalfSuit, halfSuitsIn } from "../cards.ts";
import { deduce, holderOf } from "../knowledge.ts";
import { legal } from "../legal.ts";
import { DEFAULTS } from "../options.ts";
import { apply } from "../play.ts";
import type { SolutionStep } from "../puzzles/solution.ts";
import { type Reasons, reasonsFrom } from "./reasons.ts";
import { filledHands } from "../filled-hands.ts";
import { begin } from "../setup.ts";
import { teamOf } from "../teams.ts";
import type { Claim, Literature, Start, State } from "../types.ts";
import { view } from "../view.ts";

const SEATS = 6;
const SOLVER: Seat = 0;
const MOST_ASKS = 8;
/** How many of the six cards no ask has shown, so that they must be worked out. */
const HIDDEN = 2;
const { deck } = DEFAULTS;

type Log = readonly Happening<Literature>[];

/** A short run of asks, after which seat 0 can be certain of a claim. */
export interface ProvableClaim {
  readonly start: Start;
  readonly log: Log;
  readonly claim: Claim;
  /** Where the cards that seat 0 lacks are. Each finding rests on those before it. */
  readonly proof: readonly SolutionStep[];
}

/** Plays openings until one proves a claim. */
export function findProvableClaim(random: Random): ProvableClaim {
  for (;;) {
    const half = pick(halfSuitsIn(deck), random);
    const found = playOut(dealAround(half, random), half, random);
    if (found) return found;
  }
}

/** Everyone on the solver's team has a part of the half-suit, and so can ask in it. */
function dealAround(half: HalfSuit, random: Random): Start {
  const cards = shuffled(cardsOf(deck, half), random);
  const holders = [0, 2, 4, pick([0, 1], random), pick([1, 3, 5], random), pick([0, 3, 5], random)];
  const shares = Array.from({ length: SEATS }, (_, seat) =>
    cards.filter((__, at) => holders[at] === seat),
  );
  return {
    first: random.below(SEATS),
    hands: filledHands(shares, shuffled(cardsIn(deck), random)),
  };
}

function playOut(start: Start, half: HalfSuit, random: Random): ProvableClaim | null {
  const begun = begin(SEATS, DEFAULTS, start);
  if (!begun.ok) return null;
  const cards = cardsOf(deck, half);
  const log: Happening<Literature>[] = [];
  let state = begun.value;
  while (log.length < MOST_ASKS && state.turn !== null) {
    const { turn, hands } = state;
    const asks = legal(view(state, turn)).filter((move) => move.kind === "ask");
    const inHalf = asks.filter(({ card }) => cards.includes(card));
    // Luck leans towards the solver's team, or it would seldom gather six cards so soon.
    const lucky = teamOf(turn) === teamOf(SOLVER) && random.below(2) === 0;
    const hits = inHalf.filter(({ of, card }) => lucky && hands[of].includes(card));
    const choices = [hits, inHalf, asks].find((some) => some.length > 0);
    const step = choices && apply(state, turn, pick(choices, random));
    if (!step?.ok) return null;
    state = step.value.state;
    log.push({ n: log.length, seat: turn, event: step.value.event });
    const proved = prove(state, log, half);
    if (proved) return { start, log, ...proved };
  }
  return null;
}

function prove(
  state: State,
  log: Log,
  half: HalfSuit,
): Pick<ProvableClaim, "claim" | "proof"> | null {
  const cards = cardsOf(deck, half);
  const holders = cards.map((card) => state.hands.findIndex((hand) => hand.includes(card)));
  if (holders.some((seat) => teamOf(seat) !== teamOf(SOLVER))) return null;
  const seen = view(state, SOLVER);
  const knowledge = deduce(seen, log);
  if (cards.some((card) => holderOf(knowledge, card) === null)) return null;

  const reasons = reasonsFrom(seen, log);
  const held = cards.flatMap((card, at) => findingOf(reasons, holders[at], card));
  const won = held.filter(({ reason }) => reason.kind === "won");
  const hidden = held.filter(({ reason }) => reason.kind === "last-of-half");
  const lacked = holders.filter((seat) => seat !== SOLVER).length;
  if (hidden.length !== HIDDEN || won.length + HIDDEN !== lacked) return null;

  // A miss rules one of the two cards out for one teammate. That settles theirs, and then the other.
  for (const [first, second] of [hidden, hidden.toReversed()]) {
    const miss = findingOf(reasons, first.seat, second.card).find(
      ({ reason }) => reason.kind === "asked" || reason.kind === "denied",
    );
    if (miss)
      return { claim: { kind: "claim", half, holders }, proof: [...won, miss, first, second] };
  }
  return null;
}

function findingOf(reasons: Reasons, seat: Seat, card: Card): SolutionStep[] {
  const reason = reasons.get(card)?.[seat];
  return reason ? [{ seat, card, held: reason.held, reason }] : [];
}
