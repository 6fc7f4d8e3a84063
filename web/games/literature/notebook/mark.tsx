import { type Element, Show } from "solid-js";
import { percent } from "../../../../shared/games/literature/words.ts";
import { Icon } from "../../../ui/icon.tsx";

/** The notebook's word on a button. It is decorative: say the same in the button's title or label. */
export function Mark(props: { readonly chance: number }): Element {
  return (
    <i
      class={["lit-mark", { doubt: props.chance < 1 }]}
      aria-hidden="true"
      data-chance={percent(props.chance)}
    >
      <Show when={props.chance === 1}>
        <Icon name="check" />
      </Show>
    </i>
  );
}
