import { shuffled, type Random } from "../../random.ts";
import { ok, refuse, type Result } from "../../refusal.ts";
import { cardsIn, cardsOf, HALF_SUIT_SIZE, halfSuitsIn, indexOf, sorted } from "./cards.ts";
import * as m from "./setup.messages.ts";
import type { Options, Start, State } from "./types.ts";

export function deal(seats: number, { deck }: Options, random: Random): Start {
  const cards = shuffled(cardsIn(deck), random);
  const first = random.below(seats);
  // Dealing begins with the first player, so any spare cards fall to no seat more often than another.
  const handOf = (seat: number): string[] =>
    cards.filter((_, index) => (first + index) % seats === seat);
  return { first, hands: Array.from({ length: seats }, (_, seat) => sorted(deck, handOf(seat))) };
}

export function begin(seats: number, options: Options, start: Start): Result<State> {
  const fault = faultIn(seats, options, start);
  if (fault) return refuse("bad-record", fault);
  const dealt = start.hands.flat();
  return ok({
    options,
    turn: start.first,
    open: halfSuitsIn(options.deck).filter((half) =>
      dealt.includes(cardsOf(options.deck, half)[0]),
    ),
    won: {},
    hands: start.hands.map((hand) => sorted(options.deck, hand)),
    holders: [start.first],
    moveCount: 0,
    lastMoves: start.hands.map(() => -1),
    lastAsk: -1,
  });
}

function faultIn(seats: number, { deck }: Options, { first, hands }: Start): (() => string) | void {
  if (!Number.isInteger(first) || first < 0 || first >= seats) {
    return () => m.badFirst({ last: seats - 1 });
  }
  if (hands.length !== seats) return () => m.badHands({ seats });
  const dealt = hands.flat();
  if (dealt.length === 0) return m.noCards;
  const stray = dealt.find((card) => indexOf(deck, card) < 0);
  if (stray !== undefined) return () => m.strayCard({ card: stray });
  const twice = dealt.find((card, index) => dealt.indexOf(card) < index);
  if (twice) return () => m.cardTwice({ card: twice });
  for (const half of halfSuitsIn(deck)) {
    const missing = cardsOf(deck, half).filter((card) => !dealt.includes(card));
    if (missing.length % HALF_SUIT_SIZE !== 0)
      return () => m.partOfHalfSuit({ half, cards: missing.join(" ") });
  }
}
