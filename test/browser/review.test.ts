import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { halfSuitsIn } from "../../shared/games/literature/cards.ts";
import { SAMPLE, sampleWith } from "../shared/record/sample.ts";
import type { Client } from "../support/api.ts";
import { useBrowser } from "../support/browser.ts";
import { playUntilAttack, startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite();
const { newPerson, signedIn } = useBrowser(server);

const SMALL = { viewport: { width: 320, height: 640 } };
const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
const caption = (page: Page) => page.getByRole("region", { name: "Move on show" });
const shows = (page: Page, text: RegExp) => caption(page).getByText(text).waitFor();
const hands = (page: Page) => page.getByRole("region", { name: "Every hand" });
const points = (page: Page) =>
  page.locator("[aria-label='Turning points'][aria-busy=false] li > button:first-child");
const sea = (page: Page) => page.locator(".fef-sea").ariaSnapshot();
const labels = (cards: Locator) => cards.evaluateAll((all) => all.map((card) => card.ariaLabel));
const file = (buffer: Buffer) => ({ name: "game.json", mimeType: "application/json", buffer });

async function moveOnce(id: string, players: Client[]) {
  const [seat] = (await players[0].look(id)).waitingOn;
  await players[seat].move(id, (await players[seat].look(id)).legal[0]);
}

test("a finished game of Fish Eat Fish is stepped, scrubbed, played and saved", async () => {
  const { page, api: ana } = await signedIn("Ana");
  const players = [ana, await signUp("Ben")];
  const id = await startGame(players, { options: { setup: "random" } });
  while ((await ana.look(id)).log.at(-1)?.event.kind !== "reveal") {
    const { seat, attack } = await playUntilAttack(id, players);
    const after = await players[seat].move(id, attack);
    if (after.log.at(-1)?.event.kind !== "attack") continue;
    await moveOnce(id, players);
    await moveOnce(id, players);
  }
  if ((await ana.look(id)).status !== "over") await ana.call("POST", `/api/games/${id}/resign`, {});
  const { moveCount } = await ana.look(id);
  await page.goto(`/g/${id}`);
  await page.getByRole("region", { name: "Result" }).getByRole("link", { name: "Review" }).click();
  await shows(page, /^Start/);
  const opening = await sea(page);

  await page.keyboard.press("ArrowRight");
  await shows(page, /^1 of/);
  await page.waitForURL(/move=1$/);
  await points(page).last().click();
  await shows(page, new RegExp(`^${moveCount} of ${moveCount}`));
  expect(await sea(page)).not.toBe(opening);
  await button(page, "Previous move").click();
  expect(await hands(page).getByRole("img", { name: "(face down)" }).count()).toBe(1);
  await page.getByRole("slider").fill("0");
  expect(await sea(page)).toBe(opening);
  await button(page, "Play").click();
  await shows(page, /^([2-9]|\d\d+) of/);

  await page.getByRole("tab", { name: "Share" }).click();
  await page.getByText("Was the game fair?").click();
  await page.locator(".deal-check.fair").waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save the record").click(),
  ]);
  const saved = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(saved).toEqual(await ana.call("GET", `/api/games/${id}/record`));
});

test("a link opens a finished game of Fish at its move and seat, on a small phone", async () => {
  const players = await Promise.all(
    ["Ana", "Ben", "Chi", "Dev", "Eli", "Fay", "Gustavus Adolphus", "Hal"].map(signUp),
  );
  const id = await startGame(players, { game: "literature" });
  await moveOnce(id, players);
  const { view } = await players[2].look(id);
  for (const half of halfSuitsIn("no-8s")) {
    if ((await players[0].look(id)).status !== "over")
      await players[0].move(id, `claim ${half} 0 0 0 0 0 0`);
  }
  const page = await newPerson(SMALL);
  await page.goto(`/review/${id}?move=1&seat=2`);
  await shows(page, /^1 of/);
  const seen = await labels(page.locator(".lit-fan .lit-card"));
  expect(seen).toHaveLength(view?.hand.length ?? 0);
  expect(await hands(page).count()).toBe(0);

  await page.getByLabel("Point of view").selectOption("All hands");
  await page.waitForURL(/move=1$/);
  const chi = hands(page).getByRole("definition").nth(2).locator(".lit-card");
  await chi.first().waitFor();
  expect(await labels(chi)).toEqual(seen);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await button(page, "Analysis").click();
  await points(page).filter({ hasText: "claimed the high clubs" }).click();
  await shows(page, /^3 of/);
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("a live game is stepped back through as its player saw it, and takes no move", async () => {
  const { page, api: ana } = await signedIn("Ana");
  const players = [ana, await signUp("Ben")];
  const id = await startGame(players);
  for (let moves = 0; moves < 2; moves++) await moveOnce(id, players);
  await page.goto(`/g/${id}`);
  await page.getByRole("link", { name: "Step through the game" }).click();
  await shows(page, /^2 of 2/);
  const latest = await sea(page);
  await button(page, "Previous move").click();
  expect(await sea(page)).not.toBe(latest);
  expect(
    await hands(page).or(page.getByLabel("Point of view")).or(button(page, "Confirm")).count(),
  ).toBe(0);
});

test("nobody looks back at a Memory table", async () => {
  const { page, api: ana } = await signedIn("Ana");
  const players = [ana, ...(await Promise.all(["Ben", "Chi", "Dev"].map(signUp)))];
  const id = await startGame(players, {
    game: "literature",
    options: { history: "recent", notebook: false },
  });
  await moveOnce(id, players);
  await page.goto(`/g/${id}`);
  await page.getByRole("list", { name: "Moves" }).waitFor();
  expect(await page.getByRole("link", { name: "Step through the game" }).count()).toBe(0);
  await page.goto(`/review/${id}`);
  await page.getByText("nobody looks back until the game is over").waitFor();
});

test("missed moves replay on the board, which takes no move until it has caught up", async () => {
  const { page, api: ana } = await signedIn("Ana");
  const players = [ana, await signUp("Ben"), await signUp("Chi")];
  const id = await startGame(players);
  while ((await ana.look(id)).moveCount < 3 || (await ana.look(id)).legal.length === 0)
    await moveOnce(id, players);
  await page.goto(`/g/${id}`);
  const chisFish = () => page.locator(".fef-sea").getByLabel(/Chi's/).count();
  await button(page, "Confirm").waitFor();
  const now = await chisFish();
  await button(page, "Replay").click();
  await button(page, "Confirm").waitFor({ state: "detached" });
  expect(await chisFish()).toBe(now - 1);
  await button(page, "Stop").press("Enter");
  await button(page, "Confirm").waitFor();
  expect(await chisFish()).toBe(now);
});

test("a record opens from a UTF-16 file, a paste and a drop", async () => {
  const page = await newPerson();
  const text = sampleWith({ names: ["Zoë", "<b>Ben</b>"] });
  async function seeItThrough() {
    await button(page, "Last position").click();
    expect(await caption(page).innerText()).toMatch(/<b>Ben<\/b>.*Zoë wins, 5 to 0\./);
    await button(page, "Close the record").click();
  }
  await page.goto("/");
  await page.getByRole("link", { name: "Open a saved game" }).click();
  await page
    .getByLabel("Choose a record")
    .setInputFiles(file(Buffer.from(`\uFEFF${text}\r\n`, "utf16le")));
  await seeItThrough();
  await page.getByLabel("Or paste its text").fill(text.replace("card shark", " CARD  Shark"));
  await button(page, "Open").click();
  await seeItThrough();
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "game.json"));
    return transfer;
  }, text);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await seeItThrough();
});

test("an opened record and its place outlast quick steps, a sheet, Back and a reload", async () => {
  const page = await newPerson(SMALL);
  await page.goto("/review");
  await page.getByLabel("Choose a record").setInputFiles(file(Buffer.from(sampleWith({}))));
  await button(page, "Next move").dblclick({ delay: 50 });
  await shows(page, /^2 of/);
  await button(page, "Analysis").click();
  const plot = page.locator(".score-plot");
  await plot.click({ position: { x: (await plot.boundingBox())!.width / 3, y: 10 } });
  await page.waitForURL("/review?move=1");
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await page.waitForURL("/review?move=1");
  await page.reload();
  await shows(page, /^1 of/);
  await button(page, "Close the record").click();
  await page.reload();
  await page.getByLabel("Choose a record").waitFor({ state: "attached" });
});

test("a broken record names its move and keeps its text, and an oversized one is never read", async () => {
  const page = await newPerson();
  await page.goto("/review");
  const broken = sampleWith({ moves: [SAMPLE.moves[0], [1, "card 3"]] });
  await page.getByLabel("Or paste its text").fill(broken);
  await button(page, "Open").click();
  expect(await page.getByRole("alert").innerText()).toMatch(
    /^Move 2, "card 3" by seat 1, is refused\. \w/,
  );
  expect(await page.getByLabel("Or paste its text").inputValue()).toBe(broken);
  await page.evaluate(() => {
    File.prototype.arrayBuffer = () => Promise.reject(new Error("The file was read."));
  });
  await page.getByLabel("Choose a record").setInputFiles(file(Buffer.alloc(1024 * 1024 + 1, " ")));
  await page.getByRole("alert").getByText("over 1 MB").waitFor();
});
