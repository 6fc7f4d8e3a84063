import "./tabs.css";
import { createSignal, createUniqueId, type Element, For, Show } from "solid-js";
import { language } from "../../shared/wording/language.ts";

export interface Tab {
  readonly label: string;
  content(): Element;
}

/** Tabs that fill their parent's height; the open one scrolls. */
export function Tabs(props: {
  readonly label: string;
  readonly tabs: readonly Tab[];
  /** Opens a tab, each time that it is a new object. */
  readonly turnTo?: { readonly tab: number };
}): Element {
  const id = createUniqueId();
  const [open, setOpen] = createSignal(() => props.turnTo?.tab ?? 0);

  function onKeyDown(event: KeyboardEvent): void {
    const count = props.tabs.length;
    const right = language().dir === "rtl" ? -1 : 1;
    const target = {
      ArrowLeft: open() + count - right,
      ArrowRight: open() + count + right,
      Home: 0,
      End: count - 1,
    }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    setOpen(target % count);
    document.getElementById(`${id}-${target % count}`)?.focus();
  }

  return (
    <div class="tabs">
      <div role="tablist" aria-label={props.label} onKeyDown={onKeyDown}>
        <For each={props.tabs} keyed={false}>
          {(tab, index) => (
            <button
              type="button"
              role="tab"
              id={`${id}-${index}`}
              aria-controls={id}
              aria-selected={open() === index ? "true" : "false"}
              tabindex={open() === index ? 0 : -1}
              onClick={() => setOpen(index)}
            >
              {tab().label}
            </button>
          )}
        </For>
      </div>
      <div role="tabpanel" id={id} aria-labelledby={`${id}-${open()}`} tabindex={0}>
        <Show when={props.tabs[open()]} keyed>
          {(tab) => tab.content()}
        </Show>
      </div>
    </div>
  );
}
