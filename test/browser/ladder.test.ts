import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Client } from "../support/api.ts";
import { expectAccessible } from "../support/axe.ts";
import { INSTALLING, PHONE, useBrowser } from "../support/browser.ts";
import { installed } from "../support/device.ts";
import { startGame } from "../support/play.ts";
import { nextMove, playUntil } from "../support/self-play.ts";
import { useSite } from "../support/site.ts";
import { cards, playCard } from "./fish-eat-fish-steps.ts";

const { server, signUp } = useSite({ BOT_PACE: "0" });
const { signedIn } = useBrowser(server, INSTALLING);

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const shelf = (page: Page) => page.getByRole("article", { name: "Fish Eat Fish" });
const idOf = (page: Page) => page.url().split("/").at(-1)!;

/** The bot always lays its card first, so that a seed gives one game. */
async function playOut(id: string, player: Client) {
  for (let scene = await player.look(id); scene.status !== "over"; scene = await player.look(id)) {
    const next = scene.waitingOn.length === 1 && (await nextMove(id, [player], scene.waitingOn));
    if (next) await player.move(id, next.move);
  }
}

/** Home goes on offering the easy bots until they are beaten. Gives the game that did it. */
async function beatEasyBots(page: Page, player: Client) {
  for (;;) {
    await page.goto("/");
    await shelf(page).getByRole("button", { name: "Play easy bots" }).click();
    await page.waitForURL("/g/*");
    const id = idOf(page);
    await page.goto("about:blank");
    await playOut(id, player);
    const { winners } = await player.look(id);
    if (winners.join() === "0") return id;
  }
}

test("a win leads up the ladder, a loss offers the way down, and home keeps the place", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  await api.call("PUT", "/api/test-seed", { seed: 2 });
  const first = await beatEasyBots(page, api);

  await page.goto(`/g/${first}`);
  await button(page, "Play medium bots").click();
  await page.waitForURL((url) => !url.pathname.endsWith(first));
  const second = idOf(page);
  expect((await api.look(second)).seats[1]).toMatchObject({ level: "medium" });
  await api.call("POST", `/api/games/${second}/resign`, {});
  await page.reload();
  await page.getByText("tap Hint on your turn").waitFor();
  await button(page, "Play easy bots").click();
  await page.waitForURL((url) => !url.pathname.endsWith(second));
  await api.call("POST", `/api/games/${idOf(page)}/resign`, {});
  await page.reload();
  await page.getByRole("link", { name: "Practise" }).waitFor();

  await page.getByRole("link", { name: "Your games" }).click();
  await shelf(page).getByRole("button", { name: "Play medium bots" }).waitFor();
  await shelf(page).getByRole("listitem").getByRole("img", { name: "beaten" }).waitFor();
  expect((await api.home()).beaten).toEqual([{ game: "fish-eat-fish", level: "easy" }]);
});

test("a turning point is tried again offline, and Back returns to the review", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  const players = [api, await signUp("Ben")];
  const id = await startGame(players);
  await playUntil(id, players, ({ log }) => log.at(-1)?.event.kind === "reveal");
  await players[1].call("POST", `/api/games/${id}/resign`, {});
  const workers: string[] = [];
  page.on("worker", (worker) => workers.push(worker.url()));
  await page.goto("/");
  await installed(page);
  await page.goto(`/review/${id}`);
  await button(page, "Analysis").click();
  const retry = page.getByRole("button", { name: "Try it again" }).last();
  await retry.waitFor();
  expect(workers.join()).not.toContain("bot-worker");

  await page.context().setOffline(true);
  await retry.click();
  await page.getByRole("heading", { name: /Trying it again as .?Ana/ }).waitFor();
  await cards(page).first().waitFor();
  await expectAccessible(page, "a second try");
  await playCard(page);
  // Both hands are a card shorter once the bot has answered.
  await page.getByText("11 cards").nth(1).waitFor({ state: "attached" });
  expect(workers.join()).toContain("bot-worker");

  await page.goBack();
  await button(page, "Analysis").waitFor();
});
