import "./own-browser.css";
import { createSignal, type Element, Show } from "solid-js";
import { isInApp, ownBrowserAddress } from "./in-app.ts";
import { ShareLink } from "../../ui/sharing/share-link.tsx";
import * as m from "./own-browser.messages.ts";
import { rich } from "../../ui/rich.tsx";

/** Inside a chat app, the way out to a browser that will remember the seat. Elsewhere, nothing. */
export function OwnBrowser(): Element {
  const [word, setWord] = createSignal("");
  const address = ownBrowserAddress(location.href, navigator.userAgent);
  return (
    <Show when={isInApp()}>
      <section class="own-browser flow" aria-label={m.open()}>
        <p>{rich(m.mayForget())}</p>
        <Show when={address}>
          {(href) => (
            <a class="button primary wide" href={href()}>
              {m.open()}
            </a>
          )}
        </Show>
        <details open={address === null}>
          <summary>{address ? m.nothingOpened() : m.open()}</summary>
          <div class="flow">
            <ShareLink
              link={location.href}
              label={m.link()}
              hint={m.copyHint()}
              copied={m.copied()}
              onWord={setWord}
            />
            <p aria-live="polite">{word()}</p>
          </div>
        </details>
      </section>
    </Show>
  );
}
