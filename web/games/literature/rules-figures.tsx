import { type Element, For } from "solid-js";
import { cardsOf, type Deck, type HalfSuit } from "../../../shared/games/literature/cards.ts";
import { halfSuitName } from "../../../shared/games/literature/words.ts";
import { capitalised } from "../../../shared/voice.ts";
import { CardFace } from "./card.tsx";

interface FigureProps {
  readonly deck: Deck;
}

interface RowProps extends FigureProps {
  readonly half: HalfSuit;
  /** A word under each card. */
  readonly notes?: readonly string[];
  /** The places of the cards that are missing. */
  readonly gaps?: readonly number[];
  readonly children: Element;
}

function Row(props: RowProps): Element {
  return (
    <figure>
      <ul class="lit-rules-row bare-list">
        <For each={cardsOf(props.deck, props.half)} keyed={false}>
          {(card, place) => (
            <li>
              <CardFace card={card()} gap={props.gaps?.includes(place)} />
              {props.notes?.[place]}
            </li>
          )}
        </For>
      </ul>
      <figcaption class="hint">{props.children}</figcaption>
    </figure>
  );
}

export function HalfSuitsFigure(props: FigureProps): Element {
  const shown = (): HalfSuit[] =>
    props.deck === "jokers" ? ["low-H", "high-H", "eights"] : ["low-H", "high-H"];
  return (
    <For each={shown()}>
      {(half) => (
        <Row deck={props.deck} half={half}>
          {capitalised(halfSuitName(half))}
        </Row>
      )}
    </For>
  );
}

export function AskFigure(props: FigureProps): Element {
  return (
    <Row deck={props.deck} half="high-S" gaps={[0, 2, 3, 5]}>
      With two high spades, you may ask for any of the other four. Tap a gap, then an opponent.
    </Row>
  );
}

export function ClueFigure(props: FigureProps): Element {
  return (
    <Row
      deck={props.deck}
      half="low-C"
      gaps={[4, 5]}
      notes={["You", "You", "You", "You", "Ben!", "?"]}
    >
      You hold four low clubs, and Ben asks for the highest. He must have one in order to ask, and
      only one is left.
    </Row>
  );
}

export function ClaimFigure(props: FigureProps): Element {
  return (
    <Row deck={props.deck} half="low-D" notes={["You", "You", "Ana", "You", "Chi", "Ana"]}>
      A claim of the low diamonds, with Ana and Chi on your team.
    </Row>
  );
}
