import { type Element, Show } from "solid-js";
import { Icon } from "../icon.tsx";
import * as m from "./share-link.messages.ts";

interface ShareLinkProps {
  readonly link: string;
  /** The field's name, for someone who cannot see it. */
  readonly label: string;
  readonly hint: string;
  /** What goes with the link into the share sheet. Without it, the link can only be copied. */
  readonly message?: string;
  /** What to say once the link is copied. */
  readonly copied: string;
  /** More buttons for the row. */
  readonly children?: Element;
  onWord(word: string): void;
}

/** A link, with buttons that share it and copy it. */
export function ShareLink(props: ShareLinkProps): Element {
  const shareable = (): boolean => props.message !== undefined && "share" in navigator;
  let field: HTMLInputElement | undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(props.link);
      props.onWord(props.copied);
    } catch {
      field?.select();
      props.onWord(m.cannotCopy());
    }
  }

  async function share(): Promise<void> {
    try {
      await navigator.share({ text: props.message, url: props.link });
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (!cancelled) await copy();
    }
  }

  return (
    <>
      <label class="field">
        <span class="hint">{props.hint}</span>
        <input
          class="input"
          dir="ltr"
          aria-label={props.label}
          readonly
          value={props.link}
          ref={(element) => (field = element)}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <div class="button-row">
        <Show when={shareable()}>
          <button type="button" class="button primary" onClick={share}>
            <Icon name="share" /> {m.share()}
          </button>
        </Show>
        <button
          type="button"
          class={["button", { primary: props.message !== undefined && !shareable() }]}
          onClick={copy}
        >
          <Icon name="copy" /> {m.copyLink()}
        </button>
        {props.children}
      </div>
    </>
  );
}
