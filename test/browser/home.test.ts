import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { DAY } from "../../shared/time.ts";
import type { Client } from "../support/api.ts";
import { moveOnBoard } from "../support/board.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { records } from "../support/device.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite({ BOT_PACE: "60000" });
const { newPerson, signedIn } = useBrowser(server, { notifications: "unasked" });

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const rows = (page: Page, group: string) => region(page, group).getByRole("link");
const TOKYO = { ...PHONE, timezoneId: "Asia/Tokyo", locale: "en-GB" };

async function moveAnyhow(player: Client, id: string) {
  return player.move(id, (await player.look(id)).legal[0]);
}

async function gameAwaiting(player: Client, rivalName: string, days: number | null) {
  const rival = await signUp(rivalName);
  const id = await startGame([player, rival], { secondsPerMove: days && days * 24 * 3600 });
  while (!(await player.look(id)).waitingOn.includes(0)) await moveAnyhow(rival, id);
  return id;
}

test("a newcomer's first screen holds a way to play and the daily puzzle", async () => {
  const page = await newPerson(PHONE);
  await page.goto("/");
  const puzzle = page.getByRole("link", { name: "Daily puzzle" });
  for (const control of [button(page, "Play easy bots").first(), puzzle]) {
    const { y, height } = (await control.boundingBox())!;
    expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height);
  }
});

test("home sorts new games by deadline as they come, and the title and badge count them", async () => {
  const { page, api } = await signedIn("Ana", TOKYO);
  await page.addInitScript(`navigator.setAppBadge = async (count) => { window.badge = count; }`);
  await page.goto("/");
  await gameAwaiting(api, "Ben", null);
  await gameAwaiting(api, "Chi", 7);
  const urgent = await gameAwaiting(api, "Dev", 1);
  await expect
    .poll(async () => (await rows(page, "Your move").allInnerTexts()).join())
    .toMatch(/Dev.*Chi.*Ben/s);
  const [deadline] = (await api.look(urgent)).deadlines;
  const inTokyo = new Intl.DateTimeFormat("en-GB", { timeStyle: "short", timeZone: "Asia/Tokyo" });
  expect(await rows(page, "Your move").first().innerText()).toContain(
    inTokyo.format(deadline ?? 0),
  );
  expect(await page.title()).toBe("(3) Longline");

  await page.getByRole("link", { name: "Ana (settings)" }).click();
  while ((await api.look(urgent)).legal.length > 0) await moveAnyhow(api, urgent);
  await expect.poll(() => page.title()).toBe("(2) Settings · Longline");
  expect(await page.evaluate("window.badge")).toBe(2);
});

test("home catches up on what it missed while its socket was down", async () => {
  const { page, api } = await signedIn("Ana");
  const cuts: (() => Promise<void>)[] = [];
  await page.routeWebSocket("**/api/me/live", (socket) => {
    if (cuts.push(() => socket.close()) > 1) socket.connectToServer();
  });
  await page.goto("/");
  await expect.poll(() => cuts.length).toBe(1);
  await page.getByRole("heading", { name: "Cast a move" }).waitFor();
  await gameAwaiting(api, "Ben", 3);
  await expect.poll(async () => (await api.home()).games[0]?.yourMove).toBe(true);
  await cuts[0]();
  await rows(page, "Your move").filter({ hasText: "with Ben" }).waitFor();
});

test("finished games are tallied, and fetched a few at a time", async () => {
  const [{ page, api }, ben] = [await signedIn("Ana"), await signUp("Ben")];
  for (const loser of [...Array(9).fill(ben), api, api, api])
    await loser.call("POST", `/api/games/${await startGame([api, ben])}/resign`, {});
  await expect
    .poll(async () => (await api.home()).games.filter((game) => game.outcome))
    .toHaveLength(12);
  await page.goto("/");
  await region(page, "Finished").getByText("Latest 10: 7 won · 3 lost").waitFor();
  expect(await rows(page, "Finished").count()).toBe(4);
  await button(page, "Show more").click();
  await region(page, "Finished").getByText("9 won · 3 lost", { exact: true }).waitFor();
  await expect.poll(() => rows(page, "Finished").count()).toBe(12);
  expect(await region(page, "Finished").getByRole("button").count()).toBe(0);
});

test("a full lobby asks its host to start, in the headline, the row and the title", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  const { id } = await api.create({ autoStart: false });
  await page.goto("/");
  await page.getByRole("heading", { name: "Nobody is waiting for you" }).waitFor();
  await api.addBot(id);
  await rows(page, "Ready to start").waitFor();
  await page.getByRole("heading", { name: "one game needs you" }).waitFor();
  expect(await page.title()).toBe("(1) Longline");
});

test("seats that a bot stands in for, and shelved games, invite the player back", async () => {
  const { page, api } = await signedIn("Ana");
  await gameAwaiting(api, "Ben", 3);
  await expect.poll(async () => (await api.home()).games[0]?.status).toBe("playing");
  const home = await api.home();
  const absent = {
    ...home.games[0],
    yourMove: false,
    deadline: null,
    presence: "absent",
    awaited: "return",
  };
  const games = [
    { ...absent, id: "running" },
    { ...absent, id: "shelved", shelved: true },
  ];
  await page.route(/\/api\/me\?/, (route) => route.fulfill({ json: { ...home, games } }));
  await page.goto("/");
  await rows(page, "Your seat is kept").filter({ hasText: "A bot stands in for you" }).waitFor();
  await rows(page, "Your seat is kept").filter({ hasText: "Shelved" }).waitFor();
});

test("home does not ask for a move that is waiting to be sent", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  const id = await gameAwaiting(api, "Ben", 3);
  const { legal, moveCount } = await api.look(id);
  await page.routeWebSocket(/games.*\/live/, () => undefined);
  await page.route("**/moves", (route) => route.abort());
  await page.goto(`/g/${id}`);
  await moveOnBoard(page, legal[0]);
  await expect.poll(() => records(page, "outbox")).toHaveLength(1);
  await page.goto("/");
  await rows(page, "Waiting").filter({ hasText: "Move not sent yet" }).waitFor();
  expect(await page.getByRole("heading", { level: 1 }).innerText()).toBe(
    "Your move is on its way.",
  );
  expect(await rows(page, "Your move").count()).toBe(0);

  await page.unroute("**/moves");
  await page.getByText("Move not sent yet").waitFor({ state: "detached" });
  expect((await api.look(id)).moveCount).toBe(moveCount + 1);
});

test("sleep hours follow a traveller, refuse over ten hours, and can be turned off", async () => {
  const { page, api } = await signedIn("Ana", TOKYO);
  await api.call("PUT", "/api/me/sleep", {
    zone: "America/New_York",
    sleep: { from: "22:00", to: "06:00" },
  });
  await page.goto("/settings");
  await button(page, "Use Tokyo time").click();
  await page.getByText("On, from 22:00 to 06:00, Tokyo time.").waitFor();
  await page.getByLabel("Until").fill("09:00");
  await button(page, "Save sleep hours").click();
  await page.getByRole("alert").getByText("at most 10 hours").waitFor();
  await page.getByLabel("From").fill("23:30");
  await button(page, "Save sleep hours").click();
  await page.getByText("On, from 23:30 to 09:00").waitFor();
  await button(page, "Turn off").click();
  await page.getByText("Your clocks run through the night").waitFor();
  expect((await api.home()).rest.sleep).toBeNull();
});

test("a holiday moves a deadline, and ending it early gives whole days back", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  const id = await gameAwaiting(api, "Ben", 1);
  const deadline = async () => (await api.look(id)).deadlines[0] ?? 0;
  const before = await deadline();
  await page.goto("/settings");
  await page.getByLabel("Days away").fill("5");
  await button(page, "Start my holiday now").click();
  await page.getByText(/On holiday until .* 25 of 30 days/).waitFor();
  await expect.poll(deadline).toBeGreaterThan(before + 4 * DAY);
  await button(page, "End my holiday now").click();
  await button(page, "End it").click();
  await page.getByText(/^You have 29 of 30 days/).waitFor();
});

test("home says that its list is as last seen, until the server answers again", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  const mark = page.getByText("Offline, as last seen");
  await gameAwaiting(api, "Ben", null);
  await page.goto("/");
  await rows(page, "Your move").waitFor();
  expect(await mark.count()).toBe(0);
  await page.context().setOffline(true);
  await page.evaluate(`document.dispatchEvent(new Event("visibilitychange"))`);
  await mark.waitFor();
  expect(await rows(page, "Your move").count()).toBe(1);
  await page.context().setOffline(false);
  await mark.waitFor({ state: "detached" });
});
