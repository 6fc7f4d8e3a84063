import "./card.css";
import "../../ui/four-colours.ts";
import type { Element } from "solid-js";
import { type Card, type HalfSuit } from "../../../shared/games/literature/cards.ts";
import { cardName, halfSuitName, rankName } from "../../../shared/games/literature/words.ts";
import { language } from "../../../shared/wording/language.ts";
import * as m from "./messages.ts";

/** The four suits and a jester's cap, each in a box of 24 by 24. */
const PIPS: Readonly<Record<string, string>> = {
  C: "M12 1a5.2 5.2 0 0 0-4.3 8.1 5.2 5.2 0 1 0 3.2 7.5c-.2 2.7-1.1 4.7-2.9 6.4h8c-1.8-1.7-2.7-3.7-2.9-6.4a5.2 5.2 0 1 0 3.2-7.5A5.2 5.2 0 0 0 12 1Z",
  D: "M12 0q4 7 9.5 12Q16 17 12 24 8 17 2.5 12 8 7 12 0Z",
  H: "M12 23C9 18 1 14 1 7.5 1 1 10-.5 12 6.5 14-.5 23 1 23 7.5 23 14 15 18 12 23Z",
  S: "M12 0C9 5 2 8.5 2 14c0 5 6 6.5 9 3-.3 2.5-1.2 4.5-3 6h8c-1.8-1.5-2.7-3.5-3-6 3 3.5 9 2 9-3 0-5.5-7-9-10-14Z",
  X: "M5 18Q5 12 0 12q4-7 9 0 0-7 3-11 3 4 3 11 5-7 9 0-5 0-5 6ZM5 20h14v3H5Z",
};
const COURT: Readonly<Partial<Record<string, () => string>>> = {
  J: m.jack,
  Q: m.queen,
  K: m.king,
  A: m.ace,
};

/** "queen of spades": screen readers skip or garble "Q♠". */
export function spokenName(card: Card): string {
  if (card[0] === "X") return cardName(card);
  return m.spokenCard({ rank: COURT[card[0]]?.() ?? rankName(card), suit: card[1] });
}

function rankLabel(card: Card): string {
  if (card[0] === "X") return card === "XR" ? m.redShort() : m.blackShort();
  return rankName(card);
}

/** "Low spades": for a name that stands alone. */
export function halfSuitTitle(half: HalfSuit): string {
  const [first, ...rest] = halfSuitName(half);
  return first.toLocaleUpperCase(language().locale) + rest.join("");
}

/** A suit's letter, or `X` for the jokers, drawn in the colour of the text. It is decorative. */
export function Pip(props: { readonly suit: string }): Element {
  return (
    <svg class="lit-pip" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PIPS[props.suit]} />
    </svg>
  );
}

/** A half-suit in two letters, or a `spelled` word, and a pip. It is decorative: give its full name as well. */
export function HalfSuitLabel(props: {
  readonly half: HalfSuit;
  readonly spelled?: boolean;
}): Element {
  const suit = (): string => props.half.split("-").at(1) ?? "X";
  const height = (): { height: string } => ({ height: props.half.split("-")[0] });
  return (
    <span class="lit-half-label" data-suit={suit()} aria-hidden="true">
      {props.spelled
        ? m.height(height())
        : props.half === "eights"
          ? m.eightsShort()
          : m.heightShort(height())}
      <Pip suit={suit()} />
    </span>
  );
}

export interface CardFaceProps {
  readonly card: Card;
  /** Draws the outline of a card that is missing. */
  readonly gap?: boolean;
  /** A badge for its corner. */
  readonly children?: Element;
}

/** A card, 2.5em wide unless `--card-width` says otherwise. */
export function CardFace(props: CardFaceProps): Element {
  const joker = (): boolean => props.card[0] === "X";
  return (
    <span
      class={["lit-card", { gap: props.gap === true, joker: joker() }]}
      data-suit={props.card[1]}
      role="img"
      aria-label={spokenName(props.card)}
    >
      <b data-rank={rankLabel(props.card)} />
      <Pip suit={joker() ? "X" : props.card[1]} />
      {props.children}
    </span>
  );
}
