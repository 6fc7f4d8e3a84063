import type { Seat } from "../../game.ts";
import { does, listed, subject, type Voice, who } from "../../voice.ts";
import type { Card } from "./cards.ts";
import type { Reason } from "./reasons.ts";
import { cardName } from "./words.ts";

export interface Certainty {
  readonly seat: Seat;
  readonly card: Card;
  readonly held: boolean;
}

/** A certainty and its reason, in sentences. Without a reason, it rests on the count of all deals. */
export function explain(fact: Certainty, reason: Reason | undefined, voice: Voice): string {
  const { seat, card, held } = fact;
  const finding = `${does(voice, seat, held ? "hold" : "lack")} the ${cardName(card)}.`;
  const why = reason
    ? because(seat, reason, voice)
    : "No single move shows it, but it is so in every deal that fits all that you have seen.";
  return `${finding} ${why}`;
}

function because(seat: Seat, reason: Reason, voice: Voice): string {
  const name = subject(voice, seat);
  const move = "n" in reason ? `move ${reason.n + 1}` : "";
  switch (reason.kind) {
    case "own-hand":
      return reason.held ? "It is in your hand." : "It is not in your hand.";
    case "won":
      return `${name} won it from ${who(voice, reason.from)} on ${move}, and nobody has taken it since.`;
    case "asked":
      return `${name} asked for it on ${move}, so lacked it then, and it has not moved since.`;
    case "denied":
      return `${name} was asked for it on ${move} and did not have it. It has not moved since.`;
    case "no-cards":
      return `${name} has no cards.`;
    case "elsewhere": {
      const grounds = because(reason.holder, reason.why, voice);
      return reason.why.kind === "own-hand" || reason.why.kind === "won"
        ? grounds
        : `${does(voice, reason.holder, "hold")} it. ${grounds}`;
    }
    case "nobody-else":
      return "Everyone else is known to lack it.";
    case "last-of-half":
      return `${name} asked in this half-suit on ${move}, so held one of its cards, and the other five are ruled out.`;
    case "hand-known":
      return `${name} has ${counted(reason.cards)}, known to be the ${named(reason.cards)}.`;
    case "hand-forced":
      return `${name} has ${counted(reason.cards)}, and is known to lack all but the ${named(reason.cards)}.`;
  }
}

function counted(cards: readonly Card[]): string {
  return cards.length === 1 ? "1 card" : `${cards.length} cards`;
}

function named(cards: readonly Card[]): string {
  return listed(cards.map(cardName));
}
