import { type Element, Show } from "solid-js";

/** Why something was refused, read aloud as it appears. */
export function Problem(props: { readonly text: string | null }): Element {
  return (
    <Show when={props.text}>
      <p class="problem" role="alert">
        {props.text}
      </p>
    </Show>
  );
}
