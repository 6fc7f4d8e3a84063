import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { cardName } from "../../shared/games/literature/words.ts";
import type { Client } from "../support/api.ts";
import { expectAccessible } from "../support/axe.ts";
import { moveOnBoard } from "../support/board.ts";
import { INSTALLING, PHONE, useBrowser } from "../support/browser.ts";
import { records } from "../support/device.ts";
import { seedWhere, startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite();
const { signedIn } = useBrowser(server, { notifications: "unasked" });

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const catchUp = (page: Page) => region(page, "Since you left");
const FISH = { game: "literature", seats: 4 };

/** Ana on a phone at a game of Fish, in which Ben is first to ask. */
async function fishTable(more: object = {}) {
  const { page, api: ana } = await signedIn("Ana", { ...PHONE, ...more });
  const players = [ana, await signUp("Ben"), await signUp("Chi"), await signUp("Dev")];
  await server.seed(seedWhere(FISH, (state, game) => game.waitingOn(state).includes(1)));
  const id = await startGame(players, FISH);
  /** Ben asks a seat for a card that it holds, or lacks, and this gives the card's name. */
  async function benAsks(seat: number, hit: boolean) {
    const { hand } = (await players[seat].look(id)).view!;
    const ask = (await players[1].look(id)).legal.find(
      (move) => move.startsWith(`ask ${seat}`) && hand.includes(move.slice(-2)) === hit,
    )!;
    await players[1].move(id, ask);
    return cardName(ask.slice(-2));
  }
  return { page, id, players, benAsks };
}

test("the catch-up outlasts a reload, a move and an outage, until it is dismissed", async () => {
  const { page, id, benAsks } = await fishTable(INSTALLING);
  const first = await benAsks(0, true);
  await page.goto(`/g/${id}`);
  await catchUp(page).getByText(`Ben took your ${first}.`).waitFor();
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
  await page.reload();
  await catchUp(page).waitFor();
  const second = await benAsks(0, true);
  const told = catchUp(page).getByText(`Ben took your ${first} and ${second}.`);
  await told.waitFor();
  await expect.poll(async () => JSON.stringify(await records(page, "tables"))).toContain(second);

  await page.context().setOffline(true);
  await page.reload();
  await told.waitFor();
  await page.context().setOffline(false);
  await button(page, "Dismiss").click();
  await page.reload();
  await region(page, "Latest move").waitFor();
  const third = await benAsks(0, false);
  await region(page, "Latest move").getByText(third).waitFor();
});

test("a newcomer to whom nothing has happened is not told that they left", async () => {
  const { page, id, benAsks } = await fishTable();
  await benAsks(2, false);
  await page.goto(`/g/${id}`);
  await region(page, "Latest move").getByText("Ben asked Chi").waitFor();
});

test("a replay runs on through someone's move, and the list and the chat are a tap away", async () => {
  const { page, id, players, benAsks } = await fishTable();
  await benAsks(0, true);
  await benAsks(2, true);
  await players[1].call("POST", `/api/games/${id}/chat`, { id: "hello", text: "Sorry, Ana" });
  await page.goto(`/g/${id}`);
  await catchUp(page).getByText("One new message in the chat.").waitFor();
  await expectAccessible(page);
  await button(page, "Replay").click();
  await catchUp(page).getByText("1 of 2:").waitFor();
  await benAsks(0, false);
  await catchUp(page).getByText("2 of 2:").waitFor();
  await button(page, "Since you left").click();
  await page.getByRole("list", { name: "Moves" }).getByText("You left here").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Chat: 1 unread").click();
  await page.getByText("Sorry, Ana").waitFor();
});

async function reply(player: Client, id: string) {
  const [move] = (await player.look(id)).legal;
  if (move) await player.move(id, move);
}

test("each visit's move brings one offer, and none that has been answered", async () => {
  const { page, api: ana } = await signedIn("Ana", { ...PHONE, timezoneId: "Asia/Tokyo" });
  const ben = await signUp("Ben");
  const id = await startGame([ana, ben], { secondsPerMove: 86_400 });
  const offers = page.getByRole("region", { name: /^(Notifications|Sleep hours|Recovery link)$/ });
  async function visit(offer: string) {
    await reply(ben, id);
    await page.goto(`/g/${id}`);
    await page.getByText(/^Your move: /).waitFor();
    expect(await offers.count()).toBe(0);
    await moveOnBoard(page, (await ana.look(id)).legal[0]);
    await region(page, offer).waitFor();
    expect(await offers.count()).toBe(1);
    return region(page, offer);
  }
  await (await visit("Notifications")).getByRole("button", { name: "No thanks" }).click();
  await offers.waitFor({ state: "detached" });
  await visit("Sleep hours");
  await (await visit("Recovery link")).getByRole("button", { name: "No thanks" }).click();
  await (await visit("Sleep hours")).getByRole("button", { name: "Turn on" }).click();
  await offers.waitFor({ state: "detached" });
  expect((await ana.home()).rest).toMatchObject({
    zone: "Asia/Tokyo",
    sleep: { from: "23:00", to: "08:00" },
  });

  await page.goto("/");
  await page
    .getByRole("link", { name: /Fish Eat Fish (Ahead|Level) 4–\d.*Waiting for Ben/ })
    .waitFor();
});
