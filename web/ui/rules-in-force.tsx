import { type Element, For } from "solid-js";
import type { Rulebook } from "../../shared/game.ts";

export function RulesInForce(props: {
  readonly rulebook: Rulebook;
  readonly options: object;
}): Element {
  return (
    <ul class="rule-list">
      <For each={props.rulebook.describeOptions(props.options)}>{(rule) => <li>{rule}</li>}</For>
    </ul>
  );
}
