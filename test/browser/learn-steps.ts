import type { Page } from "playwright-core";

export const coach = (page: Page) => page.getByRole("region", { name: "Coach" });
export const pointed = (page: Page) => page.locator("[data-pointed]");
export const farewell = (page: Page) => page.getByRole("heading", { name: /^You can play/ });

/** Spares a test the pauses in which a learner reads the other players' moves. Call it before `goto`. */
export async function hurry(page: Page) {
  await page.addInitScript(() => {
    const wait = setTimeout;
    // The shield against second taps must last its half second, or a tap behind it is lost.
    const brief = (task: () => void, ms = 0, ...rest: []) =>
      wait(
        task,
        /^\/(learn|practice)\//.test(location.pathname) && ms > 500 ? ms / 20 : ms,
        ...rest,
      );
    Object.assign(window, { setTimeout: brief });
  });
}

/** Taps what the pointer shows, and waits until it has moved on. */
export async function followPointer(page: Page) {
  const control = await pointed(page).elementHandle();
  const said = await page.locator("main").innerText();
  await control?.click();
  // Two steps in a row may each end with the same Next button.
  await page.waitForFunction(
    ([tapped, before]) =>
      !tapped?.hasAttribute("data-pointed") ||
      (tapped.closest(".tutorial-coach") && document.querySelector("main")?.innerText !== before),
    [control, said] as const,
  );
}

/**
 * Follows the lesson until the coach says `until`, or else to its last page. `atEachTap` sees every
 * state in which the learner is awaited.
 */
export async function followLesson(page: Page, until?: RegExp, atEachTap?: () => Promise<unknown>) {
  const showMe = coach(page).getByRole("button", { name: "Show me" });
  for (;;) {
    await pointed(page).or(showMe).or(farewell(page)).first().waitFor();
    if (await farewell(page).isVisible()) return;
    if (until?.test(await coach(page).innerText())) return;
    await atEachTap?.();
    await ((await showMe.isVisible()) ? showMe.click() : followPointer(page));
  }
}

/** Opens the hint, and gives its sheet once the advice is there. */
export async function openHint(page: Page) {
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  const sheet = page.getByRole("dialog", { name: "A hint" });
  await sheet.getByRole("heading", { level: 3 }).waitFor();
  return sheet;
}
