import "./sheet.css";
import { createEffect, createUniqueId, type Element, Show } from "solid-js";
import { Icon } from "./icon.tsx";
import * as m from "./messages.ts";
import { closeOnBack } from "./navigation.ts";

interface SheetProps {
  readonly open: boolean;
  readonly title: string;
  /** Buttons that stand before Close, which still takes the first focus. */
  readonly tools?: Element;
  readonly children: Element;
  onClose(): void;
}

/** A modal dialog: it rises from the bottom of a phone, and floats in the middle of a desktop. */
export function Sheet(props: SheetProps): Element {
  const heading = createUniqueId();
  let dialog: HTMLDialogElement | undefined;
  createEffect(
    () => props.open,
    (open) => {
      if (!open) return void dialog?.close();
      if (dialog?.open === false) dialog.showModal();
      return closeOnBack(() => props.onClose());
    },
  );
  return (
    <dialog
      class="sheet"
      ref={(element) => (dialog = element)}
      aria-labelledby={heading}
      onClose={() => props.open && props.onClose()}
      onClick={(event) => event.target === dialog && props.onClose()}
    >
      <Show when={props.open}>
        <header class="sheet-head">
          <h2 id={heading}>{props.title}</h2>
          {props.tools}
          <button
            type="button"
            class="button quiet icon"
            aria-label={m.close()}
            data-tap="close"
            autofocus={"tools" in props}
            onClick={() => props.onClose()}
          >
            <Icon name="close" />
          </button>
        </header>
        <div class="sheet-body">{props.children}</div>
      </Show>
    </dialog>
  );
}
