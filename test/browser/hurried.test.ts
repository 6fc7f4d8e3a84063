import { expect, test } from "vitest";
import { openLive, PHONE, useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite();
const { newPerson, signedIn } = useBrowser(server);

/** Swaps each text node for a copy, as Chrome's translator does. */
function translate() {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes.filter(
    ({ data, parentNode }) => data.trim() && parentNode.nodeName !== "FONT",
  )) {
    const font = document.createElement("font");
    font.append(document.createElement("font"));
    font.firstChild.textContent = node.data;
    node.replaceWith(font);
  }
}

test("Back closes a sheet, and then leaves the page, however the sheet was closed", async () => {
  const { page } = await signedIn("Ana", PHONE);
  await page.goto("/");
  await page.getByRole("link", { name: /settings/ }).click();
  const open = () => page.getByRole("button", { name: "Delete my account" }).first().click();
  await open();
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  expect(new URL(page.url()).pathname).toBe("/settings");
  await open();
  await page.getByRole("button", { name: "Close" }).click();
  await page.evaluate(() => history.back());
  await page.waitForURL("/");
});

test("a page under a translator says just what an untranslated one does", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  const people = [api, await signUp("Ben")];
  const id = await startGame(people, { secondsPerMove: null });
  const plain = await page.context().newPage();
  const said = (one) => one.locator("main").evaluate((main) => main.textContent);
  // A page that had missed a move would tell of it in a catch-up.
  for (const one of [page, plain]) await openLive(one, id);
  for (let moves = 0; moves < 3; moves++) {
    await page
      .getByText(/^(Your move|Waiting for)/)
      .first()
      .waitFor();
    const before = await said(plain);
    await page.evaluate(translate);
    const mover = people[(await api.look(id)).waitingOn[0]];
    await mover.move(id, (await mover.look(id)).legal[0]);
    await expect.poll(() => said(plain)).not.toBe(before);
    await expect.poll(async () => (await said(page)) === (await said(plain))).toBe(true);
  }
  expect(await page.locator("font").count()).toBeGreaterThan(0);
});

test("only a browser that is too old is told so", async () => {
  const page = await newPerson();
  const warning = page.getByText("This browser is too old");
  await page.goto("/rules/literature");
  expect(await warning.isVisible()).toBe(false);
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.reload();
  await warning.waitFor();
});
