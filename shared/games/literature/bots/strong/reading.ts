import type { Seat, Sight } from "../../../../game.ts";
import {
  cardsOf,
  HALF_SUIT_SIZE,
  halfSuitsIn,
  indexOf,
  type Card,
  type HalfSuit,
} from "../../cards.ts";
import { otherTeam, teamOf } from "../../teams.ts";
import type { Literature } from "../../types.ts";
import { honestAsks, pointedAt } from "./conventions.ts";
import { highest, PARTS, SIZE, WHOLE, type Holding } from "./holdings.ts";
import type { Habits } from "./weights.ts";

/** What one seat has shown of one half-suit. The likelihoods go by `PARTS[hidden]`. */
interface Evidence {
  /** The cards that the reader knows it to hold. */
  held: Holding;
  /** The cards that the whole table has seen it to lack. */
  lacks: Holding;
  hasAsked: boolean;
  /** How likely its asks were with each part of the hidden cards, if it has no conventions. */
  readonly plain: number[];
  /** How many times likelier they were if it keeps the conventions. */
  readonly kept: number[];
  /** How likely its choices between half-suits were, by the number of hidden cards that it holds. */
  readonly byLength: number[];
}

export interface Reading {
  readonly half: HalfSuit;
  readonly open: boolean;
  /** The cards that the reader has never seen. They lie where they were dealt. */
  readonly hidden: Holding;
  readonly seats: readonly Evidence[];
  /** For each team, the cards that nobody has asked for and that it has not pointed at. */
  readonly fresh: Holding[];
  /** For each team, the cards that it has won in public and still holds. */
  readonly exposed: Holding[];
}

/** The most that choices of half-suit can count for: a person may overlook one card all game long. */
const SWAY = 100;

/** Goes through the log for what each ask proves and suggests. One reading for each half-suit. */
export function read(sight: Sight<Literature>, habitsOf: (seat: Seat) => Habits): Reading[] {
  const { deck } = sight.view.options;
  const readings = beforeAnyAsk(sight);
  for (const { seat, event } of sight.log) {
    if (event.kind !== "ask") continue;
    const index = indexOf(deck, event.card);
    const reading = readings[Math.floor(index / HALF_SUIT_SIZE)];
    const card = 1 << (index % HALF_SUIT_SIZE);
    if (seat !== sight.seat) {
      const habits = habitsOf(seat);
      readCard(reading, seat, card, habits);
      if (!(reading.exposed[teamOf(event.of)] & card)) readChoice(readings, reading, seat, habits);
    }
    noteAsk(reading, seat, card);
    if (event.hit) noteHit(reading, seat, event.of, card);
    else noteLack(reading, event.of, card);
  }
  return readings;
}

/** With hindsight: a card began with whoever first lost it, or else wherever it was later seen. */
function beforeAnyAsk({ seat, view, log }: Sight<Literature>): Reading[] {
  const { deck } = view.options;
  const dealtTo = new Map<Card, Seat>(view.hand.map((card) => [card, seat]));
  for (const { event } of log.toReversed()) {
    if (event.kind === "ask" && event.hit) dealtTo.set(event.card, event.of);
    if (event.kind !== "claim") continue;
    cardsOf(deck, event.half).forEach((card, rank) => dealtTo.set(card, event.truth[rank]));
  }
  return halfSuitsIn(deck).map((half) => {
    const dealt = view.counts.map(() => 0);
    let hidden = 0;
    cardsOf(deck, half).forEach((card, rank) => {
      const owner = dealtTo.get(card);
      if (owner === undefined) hidden |= 1 << rank;
      else dealt[owner] |= 1 << rank;
    });
    const even = PARTS[hidden].map(() => 1);
    const seats = dealt.map((held) => ({
      held,
      lacks: 0,
      hasAsked: false,
      plain: even.slice(),
      kept: even.slice(),
      byLength: even.slice(0, SIZE[hidden] + 1),
    }));
    const open = view.open.includes(half);
    return { half, open, hidden, seats, fresh: [WHOLE, WHOLE], exposed: [0, 0] };
  });
}

/** The choice of card within its half-suit. */
function readCard(reading: Reading, seat: Seat, card: Holding, { slip }: Habits): void {
  const { held, plain, kept } = reading.seats[seat];
  const fresh = reading.fresh[teamOf(seat)];
  PARTS[reading.hidden].forEach((part, index) => {
    const hand = held | part;
    if (hand === 0 || hand & card) plain[index] = 0;
    else if (fresh & card) {
      const honest = honestAsks(fresh, hand);
      const choices = SIZE[fresh & ~hand];
      plain[index] /= choices;
      kept[index] *= slip + (honest & card ? ((1 - slip) * choices) / SIZE[honest] : 0);
    }
  });
}

/** The choice of one half-suit over the others, by a seat that is not just taking a known card. */
function readChoice(
  readings: readonly Reading[],
  chosen: Reading,
  seat: Seat,
  habits: Habits,
): void {
  const opens = !chosen.seats[seat].hasAsked;
  for (const reading of readings) {
    if (!reading.open || reading.hidden === 0) continue;
    const { held, hasAsked, byLength } = reading.seats[seat];
    let ifAny = 1;
    let perCard = 1;
    if (reading === chosen) perCard = opens ? habits.opened : habits.continued;
    else if (reading.exposed[otherTeam(teamOf(seat))] !== 0) ifAny = habits.leftKnownCard;
    else if (hasAsked) perCard = habits.dropped;
    else {
      ifAny = (reading.fresh[0] & reading.fresh[1]) === WHOLE ? habits.leftQuiet : habits.leftBusy;
      perCard = opens ? habits.openedAnother : habits.continuedAnother;
    }
    // Only ratios matter, so a hand without hidden cards stays at 1.
    let factor = held === 0 ? ifAny : 1;
    for (let length = 1; length < byLength.length; length++) {
      factor *= perCard;
      byLength[length] = Math.max(1 / SWAY, Math.min(SWAY, byLength[length] * factor));
    }
  }
}

function noteAsk(reading: Reading, seat: Seat, card: Holding): void {
  const { fresh, seats } = reading;
  const team = teamOf(seat);
  // After a first ask, the top card is also what a hand with nothing more to show asks for.
  const points = fresh[team] & card && !(seats[seat].hasAsked && card === highest(fresh[team]));
  if (points) fresh[team] &= ~pointedAt(fresh[team], card);
  fresh[0] &= ~card;
  fresh[1] &= ~card;
  seats[seat].hasAsked = true;
  seats[seat].lacks |= card;
}

function noteHit({ seats, exposed }: Reading, asker: Seat, of: Seat, card: Holding): void {
  for (const one of seats) one.lacks |= card;
  seats[asker].lacks &= ~card;
  seats[asker].held |= card;
  seats[of].held &= ~card;
  exposed[teamOf(asker)] |= card;
  exposed[teamOf(of)] &= ~card;
}

function noteLack({ seats, hidden }: Reading, seat: Seat, card: Holding): void {
  seats[seat].lacks |= card;
  PARTS[hidden].forEach((part, index) => {
    if (part & card) seats[seat].plain[index] = 0;
  });
}
