/** Takes the focus when the control inside it that had it is removed, so the keyboard keeps its place. */
export function keepFocus(area: HTMLElement): void {
  let last: EventTarget | null = null;
  area.addEventListener("focusin", (event) => (last = event.target));
  new MutationObserver(() => {
    if (!(last instanceof Node) || last.isConnected) return;
    last = null;
    if (document.activeElement === document.body) area.focus({ preventScroll: true });
  }).observe(area, { childList: true, subtree: true });
}
