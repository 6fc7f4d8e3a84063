import { createSignal } from "solid-js";

const here = (): string => location.pathname + location.search;
const [address, setAddress] = createSignal(here());
let outdated = false;

/** The path and query of the page on show. */
export { address };

/** Makes the next link load the app again: leaving a page is when a player has nothing to lose. */
export function loadAtNextLink(): void {
  outdated = true;
}

export function navigate(to: string): void {
  if (to === here()) return;
  history.pushState(null, "", to);
  setAddress(here());
  scrollTo(0, 0);
}

/** Lets plain links and the back button change the page without loading the app again. */
export function followLinks(): void {
  addEventListener("popstate", () => setAddress(here()));
  addEventListener("click", (event) => {
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (event.defaultPrevented || event.button !== 0 || modified) return;
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || link.origin !== location.origin) return;
    if (link.target || link.hash || link.hasAttribute("download")) return;
    if (outdated) return;
    event.preventDefault();
    navigate(link.pathname + link.search);
  });
}
