import { createEffect } from "solid-js";
import * as m from "./messages.ts";
import { useClient } from "../../client/index.ts";

/** Names the browser's tab after the calling page, behind the number of games that await the player. */
export function createTitle(title: () => string | undefined): void {
  const client = useClient();
  createEffect(
    () => ({ text: title(), count: client.awaiting().length }),
    ({ text, count }) => {
      const name = text ? `${text} · ${m.brand()}` : m.brand();
      document.title = count > 0 ? `(${count}) ${name}` : name;
    },
  );
}

/** Starts a screen reader and the tab order at the top of a page that has replaced another. */
export function takeFocus(main: HTMLElement): void {
  requestAnimationFrame(() => {
    const arrivedByLink = navigator.userActivation?.hasBeenActive;
    if (arrivedByLink && document.activeElement === document.body)
      main.focus({ preventScroll: true });
  });
}
