import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type axe from "axe-core";
import type { Page } from "playwright-core";
import { expect } from "vitest";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const LIGHT: axe.RunOnly = { type: "tag", values: WCAG_AA };
/** The themes differ in colour alone, so the second needs only the rules that read colours. */
const DARK: axe.RunOnly = { type: "rule", values: ["color-contrast", "link-in-text-block"] };
export const NARROWEST = { width: 320, height: 640 };

/** A colour caught halfway through a transition would be judged as if it were meant. */
function settle(page: Page) {
  return page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  });
}

async function violations(page: Page, colorScheme: "light" | "dark") {
  await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
  await settle(page);
  const found = await page.evaluate(
    async (runOnly) => {
      const injected = Reflect.get(window, "axe") as typeof axe;
      // Preloading fetches the style sheets again, which fails offline.
      const result = await injected.run({
        runOnly,
        resultTypes: ["violations"],
        preload: false,
      });
      return result.violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target.join(" ")}: ${node.failureSummary}`),
      );
    },
    colorScheme === "light" ? LIGHT : DARK,
  );
  return found.map((violation) => `${colorScheme}: ${violation}`);
}

/** The page or a sheet that scrolls sideways, and text or controls that a screen's edge cuts. */
function overflows(width: number) {
  const name = (element: Element) => [element.localName, ...element.classList].join(".");
  const wide = [document.documentElement, ...document.querySelectorAll("dialog[open]")]
    .filter((element) => element.scrollWidth > Math.min(width, element.clientWidth))
    .map((element) => `${name(element)} is ${element.scrollWidth} px wide`);
  const isClipped = ({ parentElement: parent }: Element): boolean =>
    parent !== null &&
    parent.localName !== "dialog" &&
    (getComputedStyle(parent).overflowX !== "visible" || isClipped(parent));
  const cut = [
    ...document.querySelectorAll("a, button, input, select, textarea, h1, h2, h3, p, li"),
  ]
    .filter((element) => {
      const { left, right } = element.getBoundingClientRect();
      return right > 0 && (left < -1 || right > width + 1) && !isClipped(element);
    })
    .map((element) => `${name(element)} crosses the edge`);
  return [...wide, ...cut].map((fault) => `at ${width} px: ${fault}`);
}

/**
 * Checks the page as it stands: WCAG 2.2 AA in both themes, and no overflow at 320 px.
 * The page gets its size and theme back, but a layout that depends on width is drawn afresh.
 */
export async function expectAccessible(page: Page, label: string) {
  // Evaluated rather than added as a script, which the Content Security Policy would refuse.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE};0`);
  const size = page.viewportSize();
  const [dark, still] = await page.evaluate(() =>
    ["(prefers-color-scheme: dark)", "(prefers-reduced-motion: reduce)"].map(
      (query) => matchMedia(query).matches,
    ),
  );

  const faults = [...(await violations(page, "light")), ...(await violations(page, "dark"))];
  await page.setViewportSize(NARROWEST);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await settle(page);
  faults.push(...(await page.evaluate(overflows, NARROWEST.width)));

  if (size) await page.setViewportSize(size);
  await page.emulateMedia({
    colorScheme: dark ? "dark" : "light",
    reducedMotion: still ? "reduce" : "no-preference",
  });
  expect(faults, label).toEqual([]);
}

/** Runs in the page: words that are wider than the control, cell or heading that holds them, or are broken to fit it. */
function spills() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const faults: string[] = [];
  const isUnseen = (element: Element | null): boolean =>
    element !== null &&
    (getComputedStyle(element).clipPath === "inset(50%)" || isUnseen(element.parentElement));
  const lines = () => new Set([...range.getClientRects()].map(({ top }) => top)).size;

  function brokenWord(text: Text) {
    return [...text.data.matchAll(/[\p{L}\p{M}]+/gu)].find(({ 0: word, index }) => {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return lines() > 1;
    })?.[0];
  }

  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const parent = text.parentElement!;
    const holder = parent.closest("button, .button, label, th, td, h1, h2, h3, p, li");
    if (!holder || parent.closest("svg") || !parent.checkVisibility()) continue;
    const name = [holder.localName, ...holder.classList].join(".");
    range.selectNode(text);
    // A holder that is displayed as its contents has no box.
    const box = holder.getClientRects().length > 0 ? holder : holder.parentElement!;
    if (range.getBoundingClientRect().width > box.getBoundingClientRect().width + 1) {
      const isCutShort = [parent, holder].some(
        (one) => getComputedStyle(one).textOverflow === "ellipsis",
      );
      if (!isCutShort && !isUnseen(parent)) faults.push(`"${text.data}" is wider than ${name}`);
    } else if (lines() > 1 && !holder.matches("p, li")) {
      const word = brokenWord(text);
      if (word && !isUnseen(parent)) faults.push(`"${word}" is broken in ${name}`);
    }
  }
  return faults;
}

/** What does not fit, on a page that is already at the narrowest width and prefers reduced motion. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(`[...(${overflows})(${NARROWEST.width}), ...(${spills})()]`);
}

/** The rules whose verdict can turn on a label's words, or on the room that they take. */
const OF_WORDS = [
  "aria-command-name",
  "aria-input-field-name",
  "aria-progressbar-name",
  "aria-toggle-field-name",
  "button-name",
  "document-title",
  "html-lang-valid",
  "label",
  "label-content-name-mismatch",
  "link-name",
  "role-img-alt",
  "scrollable-region-focusable",
  "select-name",
  "summary-name",
  "svg-img-alt",
  "target-size",
  "valid-lang",
];

/** The page's or its open sheet's breaches of those parts of WCAG that a language can change. */
export async function violationsInWords(page: Page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE};0`);
  return page.evaluate(async (rules) => {
    const injected = Reflect.get(window, "axe") as typeof axe;
    // Axe would take joined letters for an icon font's ligatures, and leave them out of a label.
    const checks = { "label-content-name-mismatch": { options: { occurrenceThreshold: 0 } } };
    const options = { checks, resultTypes: ["violations"], preload: false, elementRef: true };
    const run = async (within: Node, runOnly: string[]) =>
      (await injected.run(within, { ...options, runOnly })).violations;

    /** A control may only have scrolled partly under a sheet's foot. */
    async function isSmallInView(control: Element) {
      control.scrollIntoView({ block: "center" });
      return (await run(control, ["target-size"])).length > 0;
    }

    const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
    const faults: string[] = [];
    for (const { id, nodes } of await run(sheet ?? document, rules))
      for (const { element, target } of nodes)
        if (id !== "target-size" || (await isSmallInView(element)))
          faults.push(`${id} at ${target.join(" ")}, "${element.textContent.slice(0, 40)}"`);
    return faults;
  }, OF_WORDS);
}
