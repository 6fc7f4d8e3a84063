import type { Page } from "playwright-core";
import { GAMES as REGISTRY } from "../../shared/games/index.ts";
import { expectAccessible } from "../support/axe.ts";

export const GAMES = REGISTRY.map(({ id }) => id);
export const LONGEST = "Wolfeschlegelsteinhausenbergerdo";
export const NAMES = [
  "عبد الرحمن بن محمد الهاشمي",
  "長谷川さくらと海の仲間たち",
  "נועה 2",
  "Zoë",
  "अनन्या",
  "Bo",
];

export const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name }).first().click();

/** Checks the page once `sign`, a text that only this state has, is on it. */
export async function check(page: Page, label: string, sign: string | RegExp) {
  await page.getByText(sign).filter({ visible: true }).first().waitFor();
  await expectAccessible(page, label);
}

export async function visit(page: Page, path: string, sign: string | RegExp) {
  await page.goto(path);
  await check(page, path, sign);
}

export async function checkSheet(page: Page, opener: string | RegExp, sign: string | RegExp) {
  await press(page, opener);
  await check(page, `the sheet behind ${opener}`, sign);
  await page.keyboard.press("Escape");
}
