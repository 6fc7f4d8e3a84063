import type { Page } from "playwright-core";

/** Taps the circles of a legal move in Fish Eat Fish, and confirms it. */
export async function moveOnBoard(page: Page, move: string) {
  for (const [circle] of move.matchAll(/[a-e][1-5]/g)) {
    await page.getByRole("button", { name: `${circle}:` }).click();
  }
  await page.getByRole("button", { name: "Confirm" }).click();
}
