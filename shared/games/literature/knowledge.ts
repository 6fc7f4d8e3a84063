import type { Happening, Seat } from "../../game.ts";
import { cardsOf, halfSuitOf, type Card, cardsInPlay, type HalfSuit } from "./cards.ts";
import { gapsIn } from "./legal.ts";
import { otherTeam, teamOf } from "./teams.ts";
import type { Ask, Literature, View, Claim } from "./types.ts";

/** A seat holds at least one of these cards, which are all of one half-suit. */
export interface Clue {
  readonly seat: Seat;
  readonly cards: readonly Card[];
}

/** What follows for certain from the rules. It never rules out the truth. */
export interface Knowledge {
  /** For each card in play, the seats that can hold it: bit `s` stands for seat `s`. */
  readonly places: ReadonlyMap<Card, number>;
  /** Only those that no certain card already satisfies. */
  readonly clues: readonly Clue[];
}

interface Notes {
  readonly places: Map<Card, number>;
  clues: Clue[];
}

/**
 * Plain deduction, as bots do it. It may miss something that `certainties` finds.
 * Works from any view, a spectator's too. The log may lack its earlier asks, but none after the
 * first that it has: a hit left out of the middle would move a card unnoticed.
 */
export function deduce(view: View, log: readonly Happening<Literature>[]): Knowledge {
  const { deck } = view.options;
  const anyone = (1 << view.counts.length) - 1;
  const inPlay = cardsInPlay(view);
  const notes: Notes = { places: new Map(inPlay.map((card) => [card, anyone])), clues: [] };
  for (const { seat, event } of log) {
    if (event.kind !== "ask" || !notes.places.has(event.card)) continue;
    const half = cardsOf(deck, halfSuitOf(deck, event.card));
    notes.clues.push({ seat, cards: half.filter((card) => card !== event.card) });
    if (event.hit) noteHit(notes, seat, event);
    else narrow(notes, [event.card], ~(bit(seat) | bit(event.of)));
  }
  if (view.seat !== null) {
    const lacked = inPlay.filter((card) => !view.hand.includes(card));
    narrow(notes, view.hand, bit(view.seat));
    narrow(notes, lacked, ~bit(view.seat));
  }
  for (let learnt = true; learnt;) {
    learnt = settleClues(notes);
    for (const seat of view.counts.keys()) learnt = settleHand(notes, view, seat) || learnt;
  }
  return notes;
}

export function canHold({ places }: Knowledge, seat: Seat, card: Card): boolean {
  return ((places.get(card) ?? 0) & bit(seat)) !== 0;
}

/** Who holds a card, if that is certain. */
export function holderOf({ places }: Knowledge, card: Card): Seat | null {
  const seats = places.get(card) ?? 0;
  return seats !== 0 && (seats & (seats - 1)) === 0 ? 31 - Math.clz32(seats) : null;
}

/** Whether any opponent of `seat` can hold the card. */
export function canBeWon(knowledge: Knowledge, view: View, seat: Seat, card: Card): boolean {
  const rivals = otherTeam(teamOf(seat));
  return view.counts.some((_, of) => teamOf(of) === rivals && canHold(knowledge, of, card));
}

/** The gaps in the viewer's hand that an opponent is certain to hold, and who that is. */
export function certainAsks(view: View, knowledge: Knowledge | null): Map<Card, Seat> {
  const { seat } = view;
  if (seat === null || !knowledge) return new Map();
  return new Map(
    gapsIn(view).flatMap((card) => {
      const holder = holderOf(knowledge, card);
      return holder !== null && teamOf(holder) !== teamOf(seat) ? [[card, holder]] : [];
    }),
  );
}

/** A claim for each half-suit whose every card is certain to be with a known member of the viewer's team. */
function certainClaims({ seat, open, options }: View, knowledge: Knowledge | null): Claim[] {
  if (seat === null || !knowledge) return [];
  const isOurs = (one: Seat | null): one is Seat => one !== null && teamOf(one) === teamOf(seat);
  return open.flatMap((half): Claim[] => {
    const holders = cardsOf(options.deck, half).map((card) => holderOf(knowledge, card));
    return holders.every(isOurs) ? [{ kind: "claim", half, holders }] : [];
  });
}

export function certainClaim(view: View, knowledge: Knowledge | null): Claim | null {
  return certainClaims(view, knowledge).at(0) ?? null;
}

export function certainHalves(view: View, knowledge: Knowledge | null): HalfSuit[] {
  return certainClaims(view, knowledge).map(({ half }) => half);
}

function bit(seat: Seat): number {
  return 1 << seat;
}

/** Keeps only `seats` as places for the cards, and says whether that was news. */
function narrow({ places }: Notes, cards: readonly Card[], seats: number): boolean {
  let learnt = false;
  for (const card of cards) {
    const before = places.get(card) ?? 0;
    if ((before & seats) === before) continue;
    places.set(card, before & seats);
    learnt = true;
  }
  return learnt;
}

/** The card may be all that a clue about its loser meant, and was no part of anyone else's. */
function noteHit(notes: Notes, asker: Seat, { of, card }: Ask): void {
  notes.clues = notes.clues
    .filter((clue) => clue.seat !== of || !clue.cards.includes(card))
    .map((clue) =>
      clue.cards.includes(card)
        ? { ...clue, cards: clue.cards.filter((one) => one !== card) }
        : clue,
    );
  notes.places.set(card, bit(asker));
}

function settleClues(notes: Notes): boolean {
  let learnt = false;
  const unsettled: Clue[] = [];
  for (const { seat, cards } of notes.clues) {
    if (cards.some((card) => notes.places.get(card) === bit(seat))) continue;
    const possible = cards.filter((card) => canHold(notes, seat, card));
    if (possible.length === 1) learnt = narrow(notes, possible, bit(seat)) || learnt;
    else if (possible.length > 1) unsettled.push({ seat, cards: possible });
  }
  notes.clues = unsettled;
  return learnt;
}

/** A hand that is accounted for holds nothing else, and one with no choice holds all that it can. */
function settleHand(notes: Notes, { counts }: View, seat: Seat): boolean {
  const doubtful: Card[] = [];
  let room = counts[seat];
  for (const [card, seats] of notes.places) {
    if (seats === bit(seat)) room--;
    else if (seats & bit(seat)) doubtful.push(card);
  }
  if (doubtful.length === room) return narrow(notes, doubtful, bit(seat));

  // Clues that share no card take up a place in the hand each.
  const promised: Card[] = [];
  for (const clue of notes.clues) {
    if (clue.seat !== seat) continue;
    if (clue.cards.some((card) => promised.includes(card) || !doubtful.includes(card))) continue;
    promised.push(...clue.cards);
    room--;
  }
  if (room > 0) return false;
  const others = doubtful.filter((card) => !promised.includes(card));
  return narrow(notes, others, ~bit(seat));
}
