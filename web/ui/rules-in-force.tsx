import { createMemo, type Element, For, Loading, Show } from "solid-js";
import type { Terms } from "../../shared/game.ts";
import { paceInWords } from "./pace.ts";

export function RulesInForce(props: {
  readonly game: { terms(): Promise<Terms> };
  readonly options: object;
  /** Left out where no table is meant. */
  readonly secondsPerMove?: number | null;
}): Element {
  const game = createMemo(() => props.game);
  const terms = createMemo(() => game().terms());
  return (
    <ul class="rule-list">
      <Show when={props.secondsPerMove !== undefined}>
        <li>{paceInWords(props.secondsPerMove ?? null)}</li>
      </Show>
      <Loading>
        <For each={terms().describeOptions(props.options)}>{(rule) => <li>{rule}</li>}</For>
      </Loading>
    </ul>
  );
}
