import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { openLive, PHONE, useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";
import { place } from "./fish-eat-fish-steps.ts";

const { server } = useSite();
const { signedIn } = useBrowser(server);

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

/** A game of two that has just begun, with the people in the order of their turns. */
async function newTable(settings: object = {}) {
  const people = [];
  for (const name of ["Ana", "Ben"])
    people.push({
      name,
      ...(await signedIn(name, { ...PHONE, timezoneId: "Asia/Tokyo", locale: "en-GB" })),
    });
  const id = await startGame(
    people.map(({ api }) => api),
    settings,
  );
  const [seat] = (await people[0].api.look(id)).waitingOn;
  return { id, seat, first: people[seat], second: people[1 - seat] };
}

test("a bot moves when time runs out, stands in after two misses, and yields to one tap", async () => {
  const { id, seat, first, second } = await newTable({ secondsPerMove: 10 });
  const missTurn = (moves: number) =>
    expect
      .poll(async () => (await second.api.look(id)).moveCount, { timeout: 25_000, interval: 250 })
      .toBe(moves);
  await first.page.goto(`/g/${id}`);
  await missTurn(1);
  await second.api.move(id, (await second.api.look(id)).legal[0]);
  await first.page
    .getByRole("timer")
    .getByText(/^0:0\d left$/)
    .waitFor();
  await first.page.goto("about:blank");
  await missTurn(3);
  await first.page.goto(`/g/${id}`);
  await first.page
    .getByRole("region", { name: "Since you left" })
    .getByText("your time ran out")
    .waitFor();

  const presence = async () => (await second.api.look(id)).seats[seat];
  expect(await presence()).toMatchObject({ presence: "absent" });
  await button(first.page, "Take my seat back").click();
  await first.page.getByText("A bot is standing in for you.").waitFor({ state: "detached" });
  expect(await presence()).toMatchObject({ presence: "here" });
}, 90_000);

test("a deadline is shown in the player's own time, and a holiday takes its place", async () => {
  const { id, first, second } = await newTable();
  const [deadline] = (await first.api.look(id)).deadlines;
  const inTokyo = new Date(Number(deadline) + 9 * 3600_000).toISOString().slice(11, 16);
  await second.page.goto(`/g/${id}`);
  expect(await second.page.getByRole("timer").innerText()).toMatch(
    new RegExp(`^Until \\w{3} ${inTokyo}$`),
  );
  await first.api.call("PUT", "/api/me/holiday", { days: 5 });
  await second.page.getByRole("timer").getByText(`${first.name} is on holiday until`).waitFor();
});

test("a live game counts down by the server's clock, however fast the device's is", async () => {
  const { id, first } = await newTable({ secondsPerMove: 60 });
  await first.page.clock.setSystemTime(Date.now() + 90_000);
  await first.page.goto(`/g/${id}`);
  expect(await first.page.getByRole("timer").innerText()).toMatch(/^(1:0\d|0:[345]\d) left$/);
});

test("the headline is one text, which stays true once a translator has replaced it", async () => {
  const { id, first, second } = await newTable();
  await second.page.goto(`/g/${id}`);
  const headline = second.page.locator(".status-headline");
  await headline.getByText(`Waiting for ${first.name} to`).waitFor();
  await headline.evaluate((line) => {
    for (const part of line.children) {
      const font = Object.assign(document.createElement("font"), { textContent: part.textContent });
      part.firstChild?.replaceWith(font);
    }
  });
  await first.api.move(id, (await first.api.look(id)).legal[0]);
  await expect.poll(() => headline.textContent()).toMatch(/^Your move: [a-z ]+$/);
});

test("nudging someone whom no notification reaches opens the share sheet, once a turn", async () => {
  const { id, seat, first, second } = await newTable();
  const shared: unknown[] = [];
  await second.page.exposeFunction("share", (data: unknown) => void shared.push(data));
  await second.page.addInitScript("navigator.share = (data) => window.share(data)");
  await second.page.goto(`/g/${id}`);
  await button(second.page, `Nudge ${first.name}`).click();
  await second.page.getByText(`You nudged ${first.name}.`).waitFor();
  expect(shared).toEqual([{ text: `${first.name}, your turn`, url: `${server.url}/g/${id}` }]);

  await button(second.page, "More").click();
  await second.page.getByRole("tab", { name: "Players" }).click();
  const row = second.page
    .getByRole("tabpanel", { name: "Players" })
    .getByRole("listitem")
    .nth(seat);
  expect(await row.innerText()).toContain("Nudged · No notifications");
  expect(await button(second.page, /^Nudge/).count()).toBe(0);
});

test("resigning asks first, and both players can go on to a rematch", async () => {
  await server.seed(null);
  const { id, first, second } = await newTable();
  await Promise.all([first, second].map(({ page }) => page.goto(`/g/${id}`)));
  await button(first.page, "More").click();
  await first.page.getByRole("tab", { name: "Players" }).click();
  await button(first.page, "Resign").click();
  await button(first.page, "Go back").click();
  expect((await first.api.look(id)).status).toBe("playing");
  await button(first.page, "Resign").click();
  await button(first.page, "Yes, resign").click();
  await second.page.getByRole("status").getByText(`${first.name} resigned`).waitFor();

  await button(second.page, "Rematch").click();
  // The rematch is announced before its table opens, and the question has a Close of its own.
  await second.page.waitForURL((url) => !url.pathname.endsWith(id));
  await button(first.page, "Yes, resign").waitFor({ state: "detached" });
  await button(first.page, "Close").click();
  await button(first.page, "Join the rematch").click();
  const rematch = String((await first.api.look(id)).rematch);
  for (const { page } of [first, second]) await page.waitForURL(`/g/${rematch}`);
  const { status, proof, you } = await first.api.look(rematch);
  expect([status, proof.entropy[you]]).toEqual(["playing", expect.any(String)]);

  await first.page.goto(`/g/${id}`);
  await first.page.getByRole("link", { name: "Go to the rematch" }).click();
  await first.page.waitForURL(`/g/${rematch}`);
});

test("after a move, Next game leads to another game that awaits the player", async () => {
  const { id, first, second } = await newTable();
  const other = await startGame([first.api, second.api]);
  const { legal } = await second.api.look(other);
  if (legal.length > 0) await second.api.move(other, legal[0]);
  await expect
    .poll(async () => (await first.api.home()).games.filter((game) => game.yourMove).length)
    .toBe(2);
  await first.page.goto(`/g/${id}`);
  await place(first.page);
  await first.page.getByRole("link", { name: "Next game" }).click();
  await first.page.getByText(/^Your move: /).waitFor();
  expect(first.page.url()).toBe(`${server.url}/g/${other}`);
});

test("a lobby's page says so when the host cancels it", async () => {
  const [ana, ben] = [await signedIn("Ana"), await signedIn("Ben", PHONE)];
  const { id } = await ana.api.create({ seats: 3 });
  await ben.api.join(id);
  await openLive(ben.page, id);
  await ana.api.call("POST", `/api/games/${id}/cancel`, {});
  expect(await ben.page.getByText(/was cancelled/).innerText()).toBe(
    "This game was cancelled before it began.",
  );
});
