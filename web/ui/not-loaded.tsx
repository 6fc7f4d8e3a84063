import { type Element, Show } from "solid-js";
import * as m from "./messages.ts";
import { Problem } from "./problem.tsx";

/** Stands in for what a page is still fetching, or says why it failed and offers another try. */
export function NotLoaded(props: { readonly problem: string | null; onRetry(): void }): Element {
  return (
    <Show when={props.problem} fallback={<p class="hint">{m.loading()}</p>}>
      <div class="panel flow">
        <Problem text={props.problem} />
        <button type="button" class="button" onClick={() => props.onRetry()}>
          {m.tryAgain()}
        </button>
      </div>
    </Show>
  );
}
