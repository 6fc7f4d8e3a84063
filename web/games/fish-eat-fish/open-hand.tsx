import "./open-hand.css";
import { type Element, For } from "solid-js";
import type { View } from "../../../shared/games/fish-eat-fish/types.ts";
import { cardWord } from "../../../shared/games/fish-eat-fish/words.ts";
import { CardFace } from "./cards.tsx";
import * as m from "./messages.ts";

/** A hand laid on the table. The card that lies face down in a contest is ringed. */
export default function OpenHand(props: { readonly view: View }): Element {
  const played = (place: number): boolean =>
    props.view.hand.findIndex((card) => card === props.view.chosen) === place;
  return (
    <span class="fef-open-hand">
      <For each={props.view.hand} keyed={false}>
        {(card, place) => (
          <span
            class={{ played: played(place) }}
            role="img"
            aria-label={played(place) ? m.faceDown({ card: cardWord(card()) }) : cardWord(card())}
          >
            <CardFace card={card()} />
          </span>
        )}
      </For>
    </span>
  );
}
