import "./fallbacks.css";
import type { Element } from "solid-js";
import { createTitle, takeFocus } from "./title.ts";
import * as m from "./messages.ts";

/** A line in the water with nothing on its hook. */
function EmptyHook(): Element {
  return (
    <svg class="notice-art" viewBox="0 0 160 140" aria-hidden="true">
      <circle cx="80" cy="72" r="62" class="notice-pool" />
      <g class="notice-line">
        <path d="M88 0v56" stroke-width="1.5" />
        <circle cx="88" cy="60" r="4" />
        <path d="M88 64v32a13 13 0 0 1-26 0v-9l7 7" />
      </g>
      <g stroke-width="1.5" opacity="0.6">
        <circle cx="114" cy="84" r="5" />
        <circle cx="121" cy="66" r="3" />
        <circle cx="45" cy="58" r="3.5" />
      </g>
    </svg>
  );
}

/** Stands in for a page that is on its way. It stays blank for a moment, so a quick one never flashes. */
export function Waiting(): Element {
  return (
    <main class="notice notice-waiting">
      <EmptyHook />
      <p role="status">{m.loading()}</p>
    </main>
  );
}

/** It does without the page's frame, which may be what failed to load. */
export function Notice(props: { readonly title: string; readonly children: Element }): Element {
  createTitle(() => props.title);
  return (
    <main class="notice notice-alone" tabindex={-1} ref={takeFocus}>
      <EmptyHook />
      <h1>{props.title}</h1>
      {props.children}
    </main>
  );
}

export function Failed(props: { readonly message: string; onRetry(): void }): Element {
  return (
    <Notice title={navigator.onLine ? m.failed() : m.offline()}>
      <p role="alert">{props.message}</p>
      <button type="button" class="button primary" onClick={() => props.onRetry()}>
        {m.tryAgain()}
      </button>
      <a class="button quiet" href="/">
        {m.goHome()}
      </a>
    </Notice>
  );
}

export function NotFound(props: { readonly message?: string }): Element {
  return (
    <Notice title={m.notFound()}>
      <p>{props.message ?? m.noSuchPage()}</p>
      <a class="button primary" href="/">
        {m.goHome()}
      </a>
    </Notice>
  );
}
