import "./confirm-bar.css";
import { type Element, Show } from "solid-js";
import * as m from "./messages.ts";

interface ConfirmBarProps {
  /** What to do next, or what confirming will do. */
  readonly prompt: string;
  /** Why the last tap was refused. It takes the prompt's place. */
  readonly problem: string | null;
  readonly active: boolean;
  readonly ready: boolean;
  /** The button's words, where it does something other than confirm a move. */
  readonly label?: string;
  /** Further actions, which come before the prompt. */
  readonly children?: Element;
  onConfirm(): void;
}

/** The foot of a board: a move in words, and the button that makes it. */
export function ConfirmBar(props: ConfirmBarProps): Element {
  return (
    <div class={["confirm-bar", { idle: !props.active }]}>
      {props.children}
      <p class={{ problem: props.problem !== null }} aria-live="polite">
        {props.problem ?? props.prompt}
      </p>
      <Show when={props.active}>
        {/* It stays in place when there is nothing to confirm, so that it keeps the focus. */}
        <button
          type="button"
          class={["button", props.ready && (props.label ? "primary" : "accent")]}
          data-tap="confirm"
          aria-disabled={props.ready ? "false" : "true"}
          onClick={() => props.ready && props.onConfirm()}
        >
          {props.label ?? m.confirm()}
        </button>
      </Show>
    </div>
  );
}
