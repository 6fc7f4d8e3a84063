import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible } from "../support/axe.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { useSite } from "../support/site.ts";

const { server } = useSite({ BOT_PACE: "60000" });
const { signedIn } = useBrowser(server);

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const idOf = (page: Page) => page.url().split("/g/")[1];

test("a host names a table, changes its pace, and opens a rematch with other teams", async () => {
  const [{ page, api }, ben] = [await signedIn("Ana", PHONE), await signedIn("Ben", PHONE)];
  await page.goto("/new/literature");
  await radio(page, "4").check();
  await radio(page, "12 hours").check();
  await page.getByText("More options").click();
  await page.getByLabel("Table name").fill("<b>Cousins</b>");
  await button(page, "Create the game").click();
  await page.getByRole("heading", { name: "<b>Cousins</b>" }).waitFor();
  const id = idOf(page);
  await ben.api.join(id);
  await ben.page.goto(`/g/${id}`);
  await ben.page.getByText("12 hours a move").waitFor();

  await button(page, "Change the name, rules or pace").click();
  await page.getByText("More options").click();
  await page.getByLabel("Time bank").selectOption("3 days");
  await button(page, "Save the changes").click();
  await ben.page.getByText("The host has changed").waitFor();
  await ben.page.getByText("a bank of 3 days").waitFor();
  await button(page, "Fill with bots and start").click();
  await page.getByText(/Your bank: 3 days|Bank included/).waitFor();

  for (const one of [ben.api, api]) await one.call("POST", `/api/games/${id}/resign`);
  await button(page, "Change the rematch").click();
  const sheet = page.getByRole("dialog");
  for (const name of ["Ben", "Marlin"]) await sheet.getByRole("button", { name }).click();
  await radio(page, "No clock").check();
  await expectAccessible(page);
  await button(page, "Start the rematch").click();
  await page.getByText("Waiting for Ben to accept").waitFor();
  await button(ben.page, "Join the rematch").click();
  await ben.page.getByText("rules, pace or seats have changed").waitFor();
  expect(await ben.api.look(idOf(page))).toMatchObject({ you: 2, secondsPerMove: null });

  await page.goto("/");
  await page.getByRole("link", { name: "<b>Cousins</b>" }).first().waitFor();
  await page.goto("/new/literature");
  expect(await radio(page, "12 hours").isChecked()).toBe(true);
  expect(await page.getByLabel("Table name").inputValue()).toBe("");
});
