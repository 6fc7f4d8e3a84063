export const SECOND_TAP_MS = 500;
/** Half of a 48 px target. `styles/controls.css` draws a shield of the same size. */
const REACH = 24;
const CONTROLS =
  'a, button, label, summary, dialog, [role="button"], [type="checkbox"], [type="radio"]';

/**
 * Makes a second tap at one spot within half a second do nothing, whatever has appeared under the
 * finger. A control that is meant to be tapped again and again is marked `data-repeats`.
 */
export function ignoreSecondTaps(): void {
  const root = document.documentElement;
  let first: MouseEvent | null = null;
  let isSecond = false;
  let timer: number | undefined;

  // A press decides, since one tap on a label makes two clicks.
  function onPress({ clientX, clientY, timeStamp }: PointerEvent): void {
    isSecond =
      first !== null &&
      timeStamp - first.timeStamp < SECOND_TAP_MS &&
      Math.abs(clientX - first.clientX) <= REACH &&
      Math.abs(clientY - first.clientY) <= REACH;
  }

  function onClick(event: MouseEvent): void {
    const { target, detail, clientX, clientY } = event;
    if (detail === 0 || !(target instanceof Element)) return;
    if (isSecond) {
      isSecond = false;
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    if (!target.closest(CONTROLS) || target.closest("[data-repeats], .input")) return;
    first = event;
    root.style.setProperty("--tap", `${clientY - REACH}px auto auto ${clientX - REACH}px`);
    root.classList.add("tapped");
    clearTimeout(timer);
    timer = setTimeout(() => root.classList.remove("tapped"), SECOND_TAP_MS);
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onClick, true);
}
