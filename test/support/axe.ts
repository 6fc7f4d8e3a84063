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

/** Runs in the page: words that are wider than the control, cell or heading that holds them. */
function spills() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const faults: string[] = [];
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode as Text;
    const holder = parent?.closest("button, .button, label, th, td, h1, h2, h3, p, li");
    if (!holder || !parent.checkVisibility() || parent.closest("svg, .visually-hidden")) continue;
    if ([parent, holder].some((one) => getComputedStyle(one).textOverflow === "ellipsis")) continue;
    range.selectNode(walker.currentNode);
    const [words, box] = [range.getBoundingClientRect(), holder.getBoundingClientRect()];
    if (box.width > 1 && words.width > box.width + 1)
      faults.push(`"${data}" is wider than ${[holder.localName, ...holder.classList].join(".")}`);
  }
  return faults;
}

/** What does not fit, on a page that is already at the narrowest width. */
export async function layoutFaults(page: Page) {
  await settle(page);
  return [...(await page.evaluate(overflows, NARROWEST.width)), ...(await page.evaluate(spills))];
}

/** The page's or its open sheet's breaches of WCAG. Contrast is left out: it is most of the cost, and no language changes it. */
export async function violationsInWords(page: Page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE};0`);
  return page.evaluate(async (runOnly) => {
    const injected = Reflect.get(window, "axe") as typeof axe;
    const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
    const rules = { "color-contrast": { enabled: false } };
    const options = { runOnly, rules, resultTypes: ["violations"], preload: false };
    const { violations: found } = await injected.run(sheet ?? document, options);
    return found.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target.join(" ")}`),
    );
  }, LIGHT);
}
