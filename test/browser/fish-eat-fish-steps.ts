import type { Page } from "playwright-core";

export const circles = (page: Page, name: RegExp) =>
  page.getByRole("group", { name: /^The sea/ }).getByRole("button", { name });

export const cards = (page: Page) =>
  page.getByRole("group", { name: "Your cards" }).getByRole("button");

export const confirmButton = (page: Page) => page.getByRole("button", { name: "Confirm" });

export async function place(page: Page) {
  await circles(page, /place here/)
    .first()
    .click();
  await confirmButton(page).click();
}

/** Attacks with the first stack that has prey within reach, and slides if none has. */
export async function moveStack(page: Page) {
  const movable = circles(page, /can move/);
  await movable.first().waitFor();
  const stacks = await movable.count();
  for (let stack = 0; stack < stacks; stack++) {
    await movable.nth(stack).click();
    const prey = circles(page, /attack it/);
    const canAttack = (await prey.count()) > 0;
    if (canAttack || stack === stacks - 1) {
      await (canAttack ? prey : circles(page, /slide here/)).first().click();
      break;
    }
    await circles(page, /picked/).click();
  }
  await confirmButton(page).click();
}

/** Plays the lowest card in hand. */
export async function playCard(page: Page) {
  await cards(page).first().click();
  await confirmButton(page).click();
}

/** Waits until the page says that it is this player's move, and makes one of the kind that it asks for. */
export async function takeTurn(page: Page) {
  const task = await page.getByText(/^Your move: /).innerText();
  if (task.includes("place")) await place(page);
  else if (task.includes("card")) await playCard(page);
  else await moveStack(page);
}
