import type { Seat } from "../../../game.ts";
import { type Voice, person } from "../../../voice.ts";
import type { Card } from "../cards.ts";
import * as m from "./messages.ts";
import type { Reason } from "./reasons.ts";
import { cardName, cardNames, holding, pair } from "../words.ts";

export interface Certainty {
  readonly seat: Seat;
  readonly card: Card;
  readonly held: boolean;
}

/** A certainty and its reason, in sentences. Without a reason, it rests on the count of all deals. */
export function explain(fact: Certainty, reason: Reason | undefined, voice: Voice): string {
  const { seat, card, held } = fact;
  const finding = held
    ? holding(voice, seat, [card])
    : m.lacks({ ...person(voice, seat), card: cardName(card) });
  const why = reason ? because(seat, reason, voice) : m.everyDeal();
  return `${finding} ${why}`;
}

/** The reader's own cards are always explained by their hand, so `seat` is otherwise someone else. */
function because(seat: Seat, reason: Reason, voice: Voice): string {
  const facts = { name: voice.names[seat], move: "n" in reason ? reason.n + 1 : 0 };
  switch (reason.kind) {
    case "own-hand":
      return reason.held ? m.inYourHand() : m.notInYourHand();
    case "won":
      return m.won({ ...facts, ...pair(voice, seat, reason.from) });
    case "asked":
      return m.asked(facts);
    case "denied":
      return m.denied(facts);
    case "no-cards":
      return m.noCards(facts);
    case "elsewhere": {
      const grounds = because(reason.holder, reason.why, voice);
      return reason.why.kind === "own-hand" || reason.why.kind === "won"
        ? grounds
        : `${m.holdsIt({ name: voice.names[reason.holder] })} ${grounds}`;
    }
    case "nobody-else":
      return m.nobodyElse();
    case "last-of-half":
      return m.lastOfHalf(facts);
    case "hand-known":
      return m.handKnown({ ...facts, count: reason.cards.length, cards: cardNames(reason.cards) });
    case "hand-forced":
      return m.handForced({ ...facts, count: reason.cards.length, cards: cardNames(reason.cards) });
  }
}
