import type { Locator, Page } from "playwright-core";
import { halfSuitOf } from "../../shared/games/literature/cards.ts";

const hand = (page: Page) => page.getByRole("region", { name: "Your hand" });

export const gaps = (page: Page) => hand(page).getByRole("button", { name: /, missing$/ });
export const heldCards = (page: Page) =>
  hand(page).getByRole("button", { name: /, in your hand$/ });
/** Opens a card's half-suit, and gives the card's place in it. */
export async function placeOf(page: Page, card: string) {
  await hand(page)
    .locator(`[data-tap="fold:${halfSuitOf("no-8s", card)}"]`)
    .press("Enter");
  return hand(page).locator(`[data-tap="card:${card}"]`);
}
export const seats = (page: Page, name: RegExp) =>
  page.getByRole("region", { name: "The table" }).getByRole("button", { name });
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const claimSheet = (page: Page) => page.getByRole("dialog", { name: "Claim a half-suit" });
export const sendClaim = (page: Page) =>
  claimSheet(page).getByRole("button", { name: /^Claim the/ });

/** Taps the first match if there is one. Waiting could hang: a bot's claim may remove it for good. */
const tap = (target: Locator) =>
  target.evaluateAll((found) =>
    found.slice(0, 1).forEach((one) => one instanceof HTMLElement && one.click()),
  );

/** Tries the first ask, or else the first pass, on offer. */
export async function tryToAskOrPass(page: Page) {
  await tap(gaps(page));
  await tap(seats(page, /can be picked/));
  await tap(button(page, "Confirm"));
}

/** Picks a half-suit in the open sheet, and names the first teammate for each card not in hand. */
export async function fillClaim(page: Page, halfSuit: string) {
  await claimSheet(page).waitFor();
  await pickHolders(page, halfSuit);
}

async function pickHolders(page: Page, halfSuit: string) {
  await tap(button(page, halfSuit));
  for (const row of await claimSheet(page)
    .getByRole("group", { name: /^Who holds/ })
    .all()) {
    await tap(row.getByRole("radio"));
  }
}

/** Tries to claim a half-suit by guessing, and leaves the sheet closed. */
export async function tryToClaim(page: Page, halfSuit: string) {
  await tap(button(page, "Claim"));
  await pickHolders(page, halfSuit);
  await tap(button(page, "Checked"));
  await tap(sendClaim(page));
  await tap(claimSheet(page).getByRole("button", { name: "Close" }));
}
