/** A control on a board, found by what a screen reader calls it, so that boards need no hooks. */
export interface Tap {
  /** Its name, or the part before a comma or colon. */
  readonly name: string;
  /** The name of the group that it is in, where its own is not enough. */
  readonly group?: string;
  /** Whether it is in a sheet that an earlier tap opens. */
  readonly inSheet?: true;
  /** A few words beside the pointer, for where the coach is out of sight. */
  readonly note?: string;
}

export interface Target {
  readonly control: HTMLElement;
  readonly note?: string;
}

export const CONFIRM: Tap = { name: "Confirm" };
const CLOSE: Tap = { name: "Close", inSheet: true };
const TAKEN = '[aria-pressed="true"], [aria-expanded="true"], :has(:checked)';

export function nameOf(control: Element): string {
  return (control.getAttribute("aria-label") ?? control.textContent).trim();
}

function controlFor({ name, group }: Tap, scope: Element): HTMLElement | undefined {
  return [...scope.querySelectorAll<HTMLElement>("button, label")].find((control) => {
    const full = nameOf(control);
    if (!full.startsWith(name) || /^[\p{L}\d ]/u.test(full.slice(name.length))) return false;
    return !group || control.closest('[role="group"]')?.getAttribute("aria-label") === group;
  });
}

/** The first tap still to be made. It goes by the page alone, so it recovers from any detour. */
export function nextTarget(taps: readonly Tap[], root: Element): Target | null {
  const sheet = document.querySelector("dialog[open]");
  if (taps.length === 0 || (sheet && !root.contains(sheet))) return null;
  for (const tap of [...taps, CLOSE]) {
    if (!!tap.inSheet !== !!sheet) continue;
    const control = controlFor(tap, sheet ?? root);
    if (control && !control.matches(TAKEN)) return { control, note: tap.note };
  }
  return null;
}
