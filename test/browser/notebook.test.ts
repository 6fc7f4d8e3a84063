import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { cardsOf, halfSuitOf, halfSuitsIn } from "../../shared/games/literature/cards.ts";
import { cardName, halfSuitName } from "../../shared/games/literature/words.ts";
import { INSTALLING, PHONE, useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";
import { button, claimSheet, gaps, seats, sendClaim } from "./literature-steps.ts";

const { server, signUp } = useSite();
const { newPerson, signedIn } = useBrowser(server);

const NAMES = ["Ana", "Ben", "Chi", "Dev", "Eli", "Fay", "Gustavus Adolphus", "Hal"];
const HALVES = halfSuitsIn("no-8s");
const within = (half: (typeof HALVES)[number], hand: readonly string[]) =>
  cardsOf("no-8s", half).filter((card) => hand.includes(card));
const cells = (page: Page, name?: RegExp) => page.getByRole("grid").getByRole("button", { name });
const worked = (page: Page) => page.locator("[role=grid][aria-busy=false]").waitFor();

async function openNotebook(page: Page) {
  await button(page, "Notebook").click();
  await worked(page);
}

/**
 * The viewer's teammate holds one card of `claimable` and wins the opponents' share of it, which
 * leaves all six certain. Then a rival takes `taken` from the viewer, and misses.
 */
async function tableOfCertainties() {
  const people = await Promise.all(NAMES.slice(0, 4).map((name) => signedIn(name, PHONE)));
  const clients = people.map(({ api }) => api);
  for (;;) {
    const id = await startGame(clients, { game: "literature" });
    const looks = await Promise.all(clients.map((client) => client.look(id)));
    const [mate, rival, you, other] = [0, 1, 2, 3].map((by) => (looks[0].waitingOn[0] + by) % 4);
    const hands = looks.map(({ view }) => view?.hand ?? []);
    const count = (half: (typeof HALVES)[number], seat: number) => within(half, hands[seat]).length;
    const claimable = HALVES.find((half) => count(half, mate) === 1 && count(half, you) < 5);
    const contested = HALVES.find(
      (half) =>
        half !== claimable && count(half, you) > 1 && count(half, rival) && count(half, mate),
    );
    if (!claimable || !contested) continue;
    const [taken] = within(contested, hands[you]);
    for (const of of [rival, other]) {
      for (const card of within(claimable, hands[of]))
        await clients[mate].move(id, `ask ${of} ${card}`);
    }
    await clients[mate].move(id, `ask ${rival} ${taken}`);
    await clients[rival].move(id, `ask ${you} ${taken}`);
    await clients[rival].move(id, `ask ${you} ${within(contested, hands[mate])[0]}`);
    await people[you].page.goto(`/g/${id}`);
    return { ...people[you], id, rival, claimable, taken };
  }
}

test("a certain ask is marked and explained, and a certain claim fills itself in", async () => {
  const { page, api, id, rival, claimable, taken } = await tableOfCertainties();
  const { moveCount, you } = await api.look(id);
  const half = halfSuitOf("no-8s", taken);
  await seats(page, new RegExp(`^${NAMES[rival]},.*a certain ask`)).waitFor();

  await openNotebook(page);
  await page
    .getByRole("dialog")
    .getByRole("button", { name: halfSuitName(half) })
    .click();
  await cells(page, new RegExp(`^${NAMES[rival]},`))
    .nth(cardsOf("no-8s", half).indexOf(taken))
    .click();
  await page
    .getByText(
      `holds the ${cardName(taken)}. ${NAMES[rival]} won it from you on move ${moveCount - 1},`,
    )
    .waitFor();
  await button(page, "Close").click();

  await page.setViewportSize({ width: 360, height: 900 });
  await gaps(page)
    .and(page.getByTitle(`${NAMES[rival]} is certain to hold`))
    .first()
    .click();
  await seats(page, /a certain ask/).click();
  await page.getByText("They are certain to have it.").waitFor();

  expect(await button(page, "Claim").getAttribute("title")).toContain(halfSuitName(claimable));
  await button(page, "Claim").click();
  await claimSheet(page).getByText("Certain to be right.").waitFor();
  await sendClaim(page).click();
  await expect
    .poll(async () => (await api.look(id)).log.at(-1))
    .toMatchObject({ seat: you, event: { kind: "claim", winner: Number(you) % 2 } });
});

test("a plan can claim whenever it is certain", async () => {
  const { page, api, id, claimable } = await tableOfCertainties();
  await button(page, "Plan").click();
  await page.getByRole("radio", { name: "Claim for me" }).check();
  await page.getByText("In or out of turn, you claim any half-suit").waitFor();
  await button(page, "Save plan").click();
  await expect
    .poll(async () => (await api.look(id)).log.map(({ event }) => event.half))
    .toContain(claimable);
});

async function freshTable(players: number, options = {}, device = {}) {
  const { page, api } = await signedIn(NAMES[0], device);
  const clients = [
    api,
    ...(await Promise.all(NAMES.slice(1, players).map((name) => signUp(name)))),
  ];
  const id = await startGame(clients, { game: "literature", options });
  async function anyMove() {
    const mover = clients[(await api.look(id)).waitingOn[0]];
    await mover.move(id, (await mover.look(id)).legal[0]);
  }
  return { page, id, anyMove };
}

test("eight players fit a 320 px phone, by keyboard too, and the notebook works offline", async () => {
  const narrow = { ...PHONE, viewport: { width: 320, height: 640 } };
  const { page, id } = await freshTable(8, {}, { ...narrow, ...INSTALLING });
  await page.goto(`/g/${id}`);
  await gaps(page).first().waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.reload();
  await openNotebook(page);

  expect(await cells(page).count()).toBe(48);
  const overflow = (body: Element) =>
    body.scrollWidth - body.clientWidth + body.scrollHeight - body.clientHeight;
  expect(await page.locator(".sheet-body").evaluate(overflow)).toBe(0);
  // Seven hands of six share whatever the viewer lacks.
  const lacked = await cells(page, /^You,.*not held$/).count();
  expect(await cells(page, /: 14%$/).count()).toBe(7 * lacked);

  await cells(page).first().focus();
  for (const key of [...Array(7).fill("ArrowDown"), "End", "Enter"]) await page.keyboard.press(key);
  expect(await cells(page).last().getAttribute("aria-pressed")).toBe("true");
  await page.getByText(/^You (hold|lack) the .* in your hand\.$/).waitFor();
});

test("a claim's chance follows its rows", async () => {
  const { page, id } = await freshTable(4, {}, PHONE);
  await page.goto(`/g/${id}`);
  await button(page, "Claim").click();
  const sheet = claimSheet(page);
  await sheet.locator(".lit-halves button:not([title])").first().click();
  await sheet.getByText(/^Chance of your best guess: <?\d+%/).waitFor();
  const best = (await sheet.getByText(/^Chance of your best guess/).innerText())
    .split(": ")[1]
    .slice(0, -1);
  await button(page, "Fill in").click();
  await sheet.getByText(`${best} chance of being right.`).waitFor();
  expect(await sendClaim(page).isEnabled()).toBe(true);
});

test("a spectator has a notebook of public facts, which never shows an older position's odds", async () => {
  const { id, anyMove } = await freshTable(6);
  const page = await newPerson();
  await page.goto(`/g/${id}`);
  await openNotebook(page);
  expect(await cells(page, /: 17%$/).count()).toBe(36);

  const release = await page.evaluateHandle(() => {
    const { promise, resolve } = Promise.withResolvers<void>();
    Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
      apply: (...call) => void promise.then(() => Reflect.apply(...call)),
    });
    return resolve;
  });
  await anyMove();
  await page.getByText("Working out the odds…").waitFor();
  expect(await cells(page, /not worked out yet$/).count()).toBe(36);
  await release.evaluate((resolve) => resolve());
  await worked(page);
});

test("there are no odds while the page lacks a part of the log", async () => {
  const { page, id, anyMove } = await freshTable(4);
  await anyMove();
  await anyMove();
  await page.routeWebSocket(/./, () => {});
  await page.route(`**/api/*/${id}?*`, async (route) => {
    const snapshot = await (await route.fetch()).json();
    await route.fulfill({ json: { ...snapshot, log: snapshot.log.slice(1) } });
  });
  await page.goto(`/g/${id}`);
  await button(page, "Notebook").click();
  await page.getByText("Waiting for the earlier moves…").waitFor();
  expect(await cells(page, /not worked out yet$/).count()).toBe(24);
});

test("a notebook of facts records the asks, and works nothing out", async () => {
  const { page, id, anyMove } = await freshTable(6, { notebook: "facts" }, PHONE);
  await anyMove();
  await page.goto(`/g/${id}`);
  await openNotebook(page);
  const asks = page.getByRole("list", { name: /^Asks in the/ }).getByRole("listitem");
  expect(await asks.count()).toBe(1);
  // The viewer's own row, and at most the two seats of the ask.
  expect(await cells(page, /: not shown$/).count()).toBeGreaterThanOrEqual(28);
  expect(await cells(page, /held$/).count()).toBeGreaterThan(6);
  expect(await cells(page, /%$/).count()).toBe(0);
  await page.keyboard.press("Escape");
  await button(page, "Claim").click();
  await sendClaim(page).waitFor();
  expect(await button(page, "Fill in").count()).toBe(0);
  expect(page.workers()).toEqual([]);
});

test("odds that fail to load say so, and can be tried again", async () => {
  const { page, id } = await freshTable(4);
  await page.context().route("**/odds-worker-*", (route) => route.abort());
  await page.goto(`/g/${id}`);
  await button(page, "Notebook").click();
  await page.getByText("The odds could not be worked out.").waitFor();
  await page.context().unrouteAll();
  await button(page, "Try again").click();
  await worked(page);
});

test("a Memory table has no notebook, odds or plans that deduce", async () => {
  const { page, id } = await freshTable(4, { history: "recent", notebook: false });
  await page.goto(`/g/${id}`);
  await page.getByRole("tab", { name: /^Plan/ }).click();
  await button(page, "Save plan").waitFor();
  expect(await page.getByRole("checkbox", { name: /certain/ }).count()).toBe(0);
  expect(await button(page, "Notebook").count()).toBe(0);
  await button(page, "Claim").click();
  await sendClaim(page).waitFor();
  expect(await button(page, "Fill in").count()).toBe(0);
  expect(page.workers()).toEqual([]);
});
