import { createUniqueId, type Element, For, Show } from "solid-js";

interface ChoiceProps<T> {
  readonly label: string;
  /** A sentence under the control, on what the choice means. */
  readonly hint?: string;
  readonly choices: readonly { readonly value: T; readonly label: string }[];
  readonly value: T;
  onChange(value: T): void;
}

/** A labelled row of radio buttons, drawn as segments. */
export function Choice<T>(props: ChoiceProps<T>): Element {
  const id = createUniqueId();
  return (
    <fieldset class="choice" aria-describedby={props.hint ? id : undefined}>
      <legend>{props.label}</legend>
      <div class="choice-segments">
        <For each={props.choices} keyed={false}>
          {(choice) => (
            <label>
              <input
                type="radio"
                class="covering-radio"
                name={id}
                checked={choice().value === props.value}
                onChange={() => props.onChange(choice().value)}
              />
              {choice().label}
            </label>
          )}
        </For>
      </div>
      <Show when={props.hint}>
        <p class="hint" id={id}>
          {props.hint}
        </p>
      </Show>
    </fieldset>
  );
}
