import { createMemo, createSignal, type Element, Show, untrack } from "solid-js";
import * as m from "./messages.ts";

interface ShortenedProps<T> {
  readonly items: readonly T[];
  readonly most: number;
  /** Says which items show however far down they are. */
  keeps?(item: T): boolean;
  children(shown: () => readonly T[]): Element;
}

/** The start of a long list, and a button for the rest. */
export function Shortened<T>(props: ShortenedProps<T>): Element {
  const [whole, setWhole] = createSignal(false);
  const shown = createMemo(() =>
    props.items.filter((item, index) => whole() || index < props.most || props.keeps?.(item)),
  );
  return (
    <>
      {untrack(() => props.children(shown))}
      <Show when={shown().length < props.items.length}>
        <button type="button" class="button quiet wide" onClick={() => setWhole(true)}>
          {m.showAll({ count: props.items.length })}
        </button>
      </Show>
    </>
  );
}
