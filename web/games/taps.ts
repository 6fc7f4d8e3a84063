/** A control on a board. */
export interface Tap {
  /** The value of its `data-tap` attribute. */
  readonly key: string;
  /** Whether it is in a sheet that an earlier tap opens. */
  readonly inSheet?: true;
  /** A few words beside the pointer, for where the coach is out of sight. */
  readonly note?: string;
}

export interface Target {
  readonly control: HTMLElement;
  readonly note?: string;
}

export const CONFIRM: Tap = { key: "confirm" };
const CLOSE: Tap = { key: "close", inSheet: true };
const TAKEN = '[aria-pressed="true"], [aria-expanded="true"], :has(:checked)';

export function nameOf(control: Element): string {
  return (control.getAttribute("aria-label") ?? control.textContent).trim();
}

/** The first tap still to be made. It goes by the page alone, so it recovers from any detour. */
export function nextTarget(taps: readonly Tap[], root: Element): Target | null {
  const sheet = document.querySelector("dialog[open]");
  if (taps.length === 0 || (sheet && !root.contains(sheet))) return null;
  for (const tap of [...taps, CLOSE]) {
    if (!!tap.inSheet !== !!sheet) continue;
    const control = (sheet ?? root).querySelector<HTMLElement>(`[data-tap="${tap.key}"]`);
    if (control && !control.matches(TAKEN)) return { control, note: tap.note };
  }
  return null;
}
