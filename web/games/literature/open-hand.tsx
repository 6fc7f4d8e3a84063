import "./open-hand.css";
import { type Element, For } from "solid-js";
import { type Card, halfSuitOf } from "../../../shared/games/literature/cards.ts";
import type { View } from "../../../shared/games/literature/types.ts";
import { CardFace } from "./card.tsx";

/** A hand laid on the table, with each half-suit's cards together. */
export default function OpenHand(props: { readonly view: View }): Element {
  function groups(): Card[][] {
    const { open, hand, options } = props.view;
    return open
      .map((half) => hand.filter((card) => halfSuitOf(options.deck, card) === half))
      .filter((cards) => cards.length > 0);
  }
  return (
    <For each={groups()} keyed={false}>
      {(cards) => (
        <span class="lit-open-group">
          <For each={cards()}>{(card) => <CardFace card={card} />}</For>
        </span>
      )}
    </For>
  );
}
