import { createEffect } from "solid-js";

/** Names the browser's tab after the calling page. */
export function createTitle(title: () => string | undefined): void {
  createEffect(title, (text) => {
    document.title = text ? `${text} · Longline` : "Longline";
  });
}

/** Starts a screen reader and the tab order at the top of a page that has replaced another. */
export function takeFocus(main: HTMLElement): void {
  requestAnimationFrame(() => {
    const arrivedByLink = navigator.userActivation?.hasBeenActive;
    if (arrivedByLink && document.activeElement === document.body)
      main.focus({ preventScroll: true });
  });
}
