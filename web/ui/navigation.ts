import { createSignal } from "solid-js";

const here = (): string => location.pathname + location.search;
const [address, setAddress] = createSignal(here());
let outdated = false;
/** How to close each sheet that is open, the topmost last. */
const sheets: (() => void)[] = [];
/**
 * Whether the history stands on an entry that was added for a sheet. Closing the sheet leaves it
 * there for the next, since going back takes time and would race with a link.
 */
let onSheetEntry = history.state?.sheet === true;

/** The path and query of the page on show. */
export { address };

/** Makes the next link load the app again: leaving a page is when a player has nothing to lose. */
export function loadAtNextLink(): void {
  outdated = true;
}

export function navigate(to: string): void {
  if (to === here()) return;
  history[onSheetEntry ? "replaceState" : "pushState"](null, "", to);
  onSheetEntry = false;
  setAddress(here());
  scrollTo(0, 0);
}

/** Makes Back call `close` instead of leaving the page. Returns a function that stops this. */
export function closeOnBack(close: () => void): () => void {
  sheets.push(close);
  addSheetEntry();
  return () => void sheets.splice(sheets.indexOf(close), 1);
}

function addSheetEntry(): void {
  if (!onSheetEntry) history.pushState({ sheet: true }, "");
  onSheetEntry = true;
}

function onHistory({ state }: PopStateEvent): void {
  const leftSheetEntry = onSheetEntry && !state?.sheet;
  onSheetEntry = state?.sheet === true;
  if (!leftSheetEntry || address().split("?")[0] !== location.pathname) setAddress(here());
  else if (sheets.length === 0) history.back();
  else {
    if (sheets.length > 1) addSheetEntry();
    sheets.at(-1)?.();
  }
}

/** Lets plain links, the back button and a notification's tap change the page without loading the app again. */
export function followLinks(): void {
  addEventListener("popstate", onHistory);
  // Of the service worker's messages, only a tap's path comes with a port to answer on.
  navigator.serviceWorker?.addEventListener("message", ({ data, ports: [port] }) => {
    if (!port) return;
    port.postMessage(null, []);
    if (outdated) location.assign(data);
    else navigate(data);
  });
  addEventListener("click", (event) => {
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (event.defaultPrevented || event.button !== 0 || modified) return;
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || link.origin !== location.origin) return;
    // A link to a place on this page moves the history forward, which is no step back from a sheet.
    if (link.hash) onSheetEntry = false;
    if (link.target || link.hash || link.hasAttribute("download")) return;
    if (outdated) return;
    event.preventDefault();
    navigate(link.pathname + link.search);
  });
}
