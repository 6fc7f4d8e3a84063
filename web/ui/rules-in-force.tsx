import { type Element, For, Show } from "solid-js";
import type { Rulebook } from "../../shared/game.ts";
import { paceInWords } from "./pace.ts";

export function RulesInForce(props: {
  readonly rulebook: Rulebook;
  readonly options: object;
  /** Left out where no table is meant. */
  readonly secondsPerMove?: number | null;
}): Element {
  return (
    <ul class="rule-list">
      <Show when={props.secondsPerMove !== undefined}>
        <li>{paceInWords(props.secondsPerMove ?? null)}</li>
      </Show>
      <For each={props.rulebook.describeOptions(props.options)}>{(rule) => <li>{rule}</li>}</For>
    </ul>
  );
}
