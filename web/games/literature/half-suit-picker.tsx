import "./half-suit-picker.css";
import { type Element, For, Show } from "solid-js";
import { type HalfSuit, halfSuitOf, halfSuitsIn } from "../../../shared/games/literature/cards.ts";
import type { View } from "../../../shared/games/literature/types.ts";
import { halfSuitName } from "../../../shared/games/literature/words.ts";
import { HalfSuitLabel } from "./card.tsx";
import * as m from "./messages.ts";
import { Mark } from "./notebook/mark.tsx";

interface HalfSuitPickerProps {
  readonly view: View;
  readonly value: HalfSuit | null;
  /** What is certain in a half-suit, if anything. It earns the button a tick. */
  certainty(half: HalfSuit): string | undefined;
  onPick(half: HalfSuit): void;
}

/** Voice control goes by the word on the button, which some languages inflect in the full name. */
function spokenName(half: HalfSuit): string {
  const [shown, name] = [m.height({ height: half.split("-")[0] }), halfSuitName(half)];
  return name.toLowerCase().split(" ").includes(shown.toLowerCase()) ? name : `${shown}: ${name}`;
}

/** A button for each half-suit, with a dot on those in the hand. */
export function HalfSuitPicker(props: HalfSuitPickerProps): Element {
  const held = (half: HalfSuit): boolean =>
    props.view.hand.some((card) => halfSuitOf(props.view.options.deck, card) === half);
  return (
    <div class="lit-halves" role="group" aria-label={m.halfSuit()}>
      <For each={halfSuitsIn(props.view.options.deck)}>
        {(half) => (
          <button
            type="button"
            class={["button", { primary: half === props.value, held: held(half) }]}
            title={props.certainty(half)}
            aria-label={spokenName(half)}
            aria-pressed={half === props.value ? "true" : "false"}
            disabled={!props.view.open.includes(half)}
            data-tap={`half:${half}`}
            onClick={() => props.onPick(half)}
          >
            <HalfSuitLabel half={half} spelled />
            <Show when={props.certainty(half)}>
              <Mark chance={1} />
            </Show>
          </button>
        )}
      </For>
    </div>
  );
}
