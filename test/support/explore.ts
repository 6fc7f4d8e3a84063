import type { Page } from "playwright-core";

/** Runs in the page. Each call of what it gives presses one more kind of control, sheets and tabs included. */
function explorer(loading: string) {
  const pressed = new Set();
  const start = location.pathname;
  const pause = () => new Promise((resolve) => setTimeout(resolve, 25));
  const topSheet = () => [...document.querySelectorAll("dialog[open]")].at(-1);
  const kindOf = (control) =>
    control.closest("svg, [role=grid], table") || /[\d♠♥♦♣]/.test(control.ariaLabel ?? "")
      ? control.getAttribute("class")
      : (control.ariaLabel ?? control.textContent);

  function nextControl() {
    const controls = (topSheet() ?? document).querySelectorAll("button, summary, [role=button]");
    const fresh = [...controls].filter(
      (one) =>
        one.checkVisibility() &&
        !one.closest(".sheet-head, .language-switch") &&
        !pressed.has(kindOf(one)),
    );
    // A tab's own controls come before the next tab.
    return fresh.find((one) => one.role !== "tab") ?? fresh[0];
  }

  async function settle() {
    for (let tries = 0; tries < 200; tries++) {
      await pause();
      if (!document.body.textContent.includes(loading)) return;
    }
  }

  async function press() {
    while (!nextControl() && topSheet()) {
      topSheet().close();
      await pause();
    }
    const control = nextControl();
    if (!control || pressed.size >= 60) return null;
    const before = topSheet();
    pressed.add(kindOf(control));
    control.scrollIntoView({ block: "center" });
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    await settle();
    const opened = control.role === "tab" || (topSheet() !== undefined && topSheet() !== before);
    return location.pathname === start ? { opened } : null;
  }

  return { settle, press };
}

/**
 * Opens a page, and presses each kind of control on it once. It yields each state, and says whether
 * that is a new screen: the page itself, a sheet or a tab. `loading` is what a part shows until it has come.
 */
export async function* explore(page: Page, path: string, loading: string) {
  await page.goto(path);
  await page.locator("main h1").first().waitFor({ state: "attached" });
  const inPage = await page.evaluateHandle(explorer, loading);
  await inPage.evaluate(({ settle }) => settle());
  for (let state = { opened: true }; state; state = await inPage.evaluate(({ press }) => press()))
    yield state;
}

/** Runs in the page: all that it says, to the eye or to a screen reader. */
export function everythingSaid() {
  const said = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!parentElement.closest("noscript, #too-old, .language-switch")) said.push(data);
  }
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
    for (const one of document.querySelectorAll(`[${name}]`)) said.push(one.getAttribute(name));
  return said;
}
