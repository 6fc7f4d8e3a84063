import { type Element, For } from "solid-js";
import { cardsOf, type Deck, type HalfSuit } from "../../../shared/games/literature/cards.ts";
import { questionMark } from "../../../shared/punctuation.messages.ts";
import { CardFace, halfSuitTitle } from "./card.tsx";
import * as m from "./rules.messages.ts";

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
          {halfSuitTitle(half)}
        </Row>
      )}
    </For>
  );
}

export function AskFigure(props: FigureProps): Element {
  return (
    <Row deck={props.deck} half="high-S" gaps={[0, 2, 3, 5]}>
      {m.askFigure()}
    </Row>
  );
}

export function ClueFigure(props: FigureProps): Element {
  return (
    <Row
      deck={props.deck}
      half="low-C"
      gaps={[4, 5]}
      notes={[m.you(), m.you(), m.you(), m.you(), m.ben(), questionMark()]}
    >
      {m.clueFigure()}
    </Row>
  );
}

export function ClaimFigure(props: FigureProps): Element {
  return (
    <Row
      deck={props.deck}
      half="low-D"
      notes={[m.you(), m.you(), m.ana(), m.you(), m.chi(), m.ana()]}
    >
      {m.claimFigure()}
    </Row>
  );
}
