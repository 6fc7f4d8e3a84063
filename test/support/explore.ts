import { setTimeout } from "node:timers/promises";
import type { Page, Request } from "playwright-core";

const PATIENCE = 60_000;

/** Runs in the page. Each call of what it gives presses one more kind of control, sheets and tabs included. */
function explorer(loading: string) {
  const MOST_PRESSES = 80;
  const pressed = new Set();
  const start = location.pathname;
  let last;
  const frame = () => new Promise(requestAnimationFrame);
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

  async function press() {
    while (!nextControl() && topSheet()) {
      // The page hears of it a frame later, and then takes the sheet out of the history.
      topSheet().close();
      await frame();
      await frame();
    }
    const control = nextControl();
    if (!control || pressed.size >= MOST_PRESSES) return false;
    last = { control, sheet: topSheet() };
    pressed.add(kindOf(control));
    control.scrollIntoView({ block: "center" });
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    return true;
  }

  /** What the last press has led to, or `null` if that is another page. */
  async function outcome() {
    await frame();
    if (location.pathname !== start) return null;
    const busy =
      document.body.textContent.includes(loading) || !!document.querySelector("[aria-busy=true]");
    const opened =
      !last || last.control.role === "tab" || ![undefined, last.sheet].includes(topSheet());
    return { opened, busy };
  }

  return { press, outcome };
}

/**
 * Opens a page, and presses each kind of control on it once. It yields each state, and says whether
 * that is a new screen: the page itself, a sheet or a tab. `loading` is what a part shows until it has come.
 */
export async function* explore(page: Page, path: string, loading: string) {
  const awaited = new Set<Request>();
  const begin = (request: Request) => awaited.add(request);
  const end = (request: Request) => awaited.delete(request);
  page.on("request", begin).on("requestfinished", end).on("requestfailed", end);
  await page.goto(path);
  await page.locator("main h1").first().waitFor({ state: "attached" });
  const inPage = await page.evaluateHandle(explorer, loading);

  async function settle() {
    const deadline = Date.now() + PATIENCE;
    for (;;) {
      const wasIdle = awaited.size === 0;
      const state = await inPage.evaluate(({ outcome }) => outcome());
      if (!state?.busy && wasIdle && awaited.size === 0) return state;
      if (Date.now() > deadline)
        throw new Error(
          `${path} is still loading ${[...awaited].map((one) => one.url()).join(", ")}`,
        );
      await setTimeout(40);
    }
  }

  do {
    const state = await settle();
    if (!state) break;
    yield state;
  } while (await inPage.evaluate(({ press }) => press()));
  page.off("request", begin).off("requestfinished", end).off("requestfailed", end);
}

/** Runs in the page: all that it says in Latin letters, to the eye or to a screen reader. */
export function saidInLatin() {
  const said = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!parentElement.closest("noscript, #too-old, .language-switch")) said.push(data);
  }
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
    for (const one of document.querySelectorAll(`[${name}]`)) said.push(one.getAttribute(name));
  return [...new Set(said)].filter((text) => /[a-z]/i.test(text));
}
