import { createMemo, type Element, For, Loading, Show } from "solid-js";
import type { Terms } from "../../../shared/game.ts";
import { type Pace, paceInWords } from "./pace.ts";

export function RulesInForce(props: {
  readonly game: { terms(): Promise<Terms> };
  readonly options: object;
  /** Left out where no table is meant. */
  readonly pace?: Pace;
}): Element {
  const game = createMemo(() => props.game);
  const terms = createMemo(() => game().terms());
  return (
    <ul class="rule-list">
      <Show when={props.pace}>{(pace) => <li>{paceInWords(pace())}</li>}</Show>
      <Loading>
        <For each={terms().describeOptions(props.options)}>{(rule) => <li>{rule}</li>}</For>
      </Loading>
    </ul>
  );
}
