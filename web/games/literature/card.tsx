import "./card.css";
import "../../ui/four-colours.ts";
import { type Element, Show } from "solid-js";
import { type Card, type HalfSuit } from "../../../shared/games/literature/cards.ts";
import { cardName, halfSuitName, rankName } from "../../../shared/games/literature/words.ts";
import { language } from "../../../shared/wording/language.ts";
import sprite from "./cards.svg";
import * as m from "./messages.ts";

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
function Pip(props: { readonly suit: string }): Element {
  return (
    <svg class="lit-pip" viewBox="0 0 24 24" aria-hidden="true">
      <use href={`${sprite}#${props.suit}`} />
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

interface CardFaceProps {
  readonly card: Card;
  /** Draws the outline of a card that is missing. */
  readonly gap?: boolean;
  /** Draws a corner index and the whole face, where there is room for more than a rank and a pip. */
  readonly full?: boolean;
  /** A badge for its corner. */
  readonly children?: Element;
}

/** A card, 2.5em wide unless `--card-width` says otherwise. */
export function CardFace(props: CardFaceProps): Element {
  const joker = (): boolean => props.card[0] === "X";
  return (
    <span
      class={["lit-card", { gap: props.gap === true, full: props.full === true, joker: joker() }]}
      data-suit={props.card[1]}
      role="img"
      aria-label={spokenName(props.card)}
    >
      <b data-rank={rankLabel(props.card)} />
      <Pip suit={joker() ? "X" : props.card[1]} />
      <Show when={props.full}>
        <svg class="lit-face" viewBox="0 0 50 70">
          <use href={`${sprite}#face-${props.card}`} />
        </svg>
      </Show>
      {props.children}
    </span>
  );
}
