import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { INSTALLING, PHONE, useBrowser } from "../support/browser.ts";
import { installed } from "../support/device.ts";
import { useSite } from "../support/site.ts";
import { followLesson, hurry } from "./learn-steps.ts";
import { button } from "./literature-steps.ts";

const { server } = useSite();
const { newPerson } = useBrowser(server);

const link = (page: Page, name: string) => page.getByRole("link", { name });

test("a claim and an endgame are solved offline, explained and counted", async () => {
  const page = await newPerson({ ...PHONE, ...INSTALLING });
  await hurry(page);
  await page.goto("/");
  await installed(page);
  await page.context().setOffline(true);

  await link(page, "Practice").click();
  await link(page, "Whole claims").click();
  const asks = page.getByRole("region", { name: "The asks so far" }).getByRole("list");
  const first = await asks.innerText();
  await button(page, "To the board").click();
  await followLesson(page, /Six out of six/);
  await button(page, "Finish").click();
  await page.getByText("any of the other five").first().waitFor();
  await button(page, "Another").click();
  await page.getByText("Position 2").waitFor();
  expect(await asks.innerText()).not.toBe(first);
  // Too short a screen for the asks.
  await page.setViewportSize({ width: 360, height: 480 });
  const { y, height } = (await button(page, "To the board").boundingBox())!;
  expect(y + height).toBeLessThanOrEqual(480);
  await page.setViewportSize(PHONE.viewport);

  await page.goto("/practice/winning-move");
  await button(page, "To the board").click();
  await followLesson(page, /You win, /);
  await button(page, "Finish").click();
  await link(page, "All practice").click();
  expect(await link(page, "The winning move").innerText()).toContain("1 solved");
});
