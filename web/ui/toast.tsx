import "./toast.css";
import { createSignal, type Element, Show } from "solid-js";

const SHOWN_MS = 6000;
const [shown, setShown] = createSignal<{ text: string } | null>(null);
let timer: number | undefined;

/** Shows a sentence for a few seconds, in place of the last one, and has it read aloud. */
export function toast(text: string): void {
  clearTimeout(timer);
  setShown({ text });
  timer = setTimeout(() => setShown(null), SHOWN_MS);
}

export function Toasts(): Element {
  return (
    <div class="toasts" aria-live="assertive">
      <Show when={shown()} keyed>
        {(message) => <p class="toast">{message.text}</p>}
      </Show>
    </div>
  );
}
