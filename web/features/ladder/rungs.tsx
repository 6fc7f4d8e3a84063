import "./rungs.css";
import { type Element, For, Show } from "solid-js";
import { type About, levelsOf } from "../../../shared/game.ts";
import * as m from "./messages.ts";

/** A game's levels in a row, with the first `climbed` ticked off and the next one marked. */
export default function Rungs(props: { readonly game: About; readonly climbed: number }): Element {
  return (
    <ol class="rungs bare-list" aria-label={m.ladder()}>
      <For each={levelsOf(props.game)}>
        {(level, index) => (
          <li aria-current={index() === props.climbed ? "step" : undefined}>
            <Show when={index() < props.climbed}>
              <span role="img" aria-label={m.beaten()} />
            </Show>
            {m.rung({ level })}
          </li>
        )}
      </For>
    </ol>
  );
}
