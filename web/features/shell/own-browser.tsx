import "./own-browser.css";
import { createSignal, type Element, Show } from "solid-js";
import { isInApp, ownBrowserAddress } from "./in-app.ts";
import { ShareLink } from "../../ui/share-link.tsx";

/** Inside a chat app, the way out to a browser that will remember the seat. Elsewhere, nothing. */
export function OwnBrowser(): Element {
  const installed = matchMedia("(display-mode: standalone)").matches;
  const [word, setWord] = createSignal("");
  const address = ownBrowserAddress(location.href, navigator.userAgent);
  return (
    <Show when={isInApp(navigator.userAgent, installed)}>
      <section class="own-browser flow" aria-label="Open in your browser">
        <p>
          <strong>This app's browser may forget your seat.</strong> Join from your own, or carry on
          below.
        </p>
        <Show when={address}>
          {(href) => (
            <a class="button primary wide" href={href()}>
              Open in your browser
            </a>
          )}
        </Show>
        <details open={address === null}>
          <summary>{address ? "Nothing opened?" : "Open in your browser"}</summary>
          <div class="flow">
            <ShareLink
              link={location.href}
              label="This page's link"
              hint="Copy the link, and paste it into your browser."
              copied="The link is copied."
              onWord={setWord}
            />
            <p aria-live="polite">{word()}</p>
          </div>
        </details>
      </section>
    </Show>
  );
}
