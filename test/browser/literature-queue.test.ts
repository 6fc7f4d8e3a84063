import type { Locator, Page } from "playwright-core";
import * as v from "valibot";
import { expect, test } from "vitest";
import { halfSuitOf } from "../../shared/games/literature/cards.ts";
import { cardName, halfSuitName } from "../../shared/games/literature/words.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";
import { button, gaps, seats } from "./literature-steps.ts";

const { server, signUp } = useSite();
const { signedIn } = useBrowser(server);

/** Six people. Ana, on a phone, has missed a move, and waits for an opponent who can hand her the turn. */
async function waitingTable(options = {}) {
  const { page, api } = await signedIn("Ana", PHONE);
  const others = await Promise.all(["Ben", "Chi", "Dev", "Eli", "Fay"].map((name) => signUp(name)));
  const clients = [api, ...others];
  const id = await startGame(clients, { game: "literature", options });
  const look = () => api.look(id);
  async function missAt(target: (mover: number) => number) {
    const [mover] = (await look()).waitingOn;
    const hand = (await clients[target(mover)].look(id)).view?.hand ?? [];
    const { legal } = await clients[mover].look(id);
    const [miss] = legal.filter(
      (move) => move.startsWith(`ask ${target(mover)} `) && !hand.includes(move.slice(-2)),
    );
    await clients[mover].move(id, miss);
  }
  do await missAt((mover) => (mover % 2 === 0 ? 1 : 2));
  while ((await look()).waitingOn[0] !== 1);
  return { page, address: `/g/${id}`, look, handOver: () => missAt(() => 0) };
}

/** Taps with a finger, which cannot scroll to its target as Playwright would, nor reach a covered one. */
async function tapInSight(page: Page, ...targets: Locator[]) {
  for (const target of targets) {
    await target.waitFor();
    await expect.poll(() => target.isEnabled()).toBe(true);
    await page.waitForFunction(() => !document.documentElement.classList.contains("tapped"));
    const box = await target.boundingBox();
    if (!box) throw new Error("The target is not drawn.");
    expect(box.y).toBeGreaterThanOrEqual(0);
    expect(box.y + box.height).toBeLessThanOrEqual(PHONE.viewport.height);
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  }
}

const AsksSchema = v.object({ asks: v.array(v.object({ card: v.string() })) });
const opponent = (page: Page) => seats(page, /^Dev,.*can be picked/);
const cardOf = async (gap: Locator) => (await gap.getAttribute("data-tap"))?.slice(-2) ?? "";

test("from a notification's address, an ask takes three taps", async () => {
  const { page, address, look, handOver } = await waitingTable();
  await handOver();
  await page.goto(address);
  const card = await cardOf(gaps(page).first());
  await tapInSight(page, gaps(page).first(), opponent(page), button(page, "Confirm"));
  await expect
    .poll(async () => (await look()).log.at(-1))
    .toMatchObject({ seat: 0, event: { kind: "ask", of: 3, card } });
});

test("a queued ask takes two taps, goes with one, and plays when the turn comes", async () => {
  const { page, address, look, handOver } = await waitingTable();
  await page.goto(address);
  await button(page, "Use this plan").waitFor();
  const card = await cardOf(gaps(page).first());
  const gap = page.locator(`[data-tap="card:${card}"]`);
  await tapInSight(page, gap, opponent(page));
  await page.getByText(/^Next turn: ask Dev for the .* \(\d+%\)\./).waitFor();
  await button(page, "Saved").waitFor();
  expect((await look()).plan).toEqual({ tellCertain: true, asks: [{ of: 3, card }] });
  await button(page, "Plan: it will play your next turn").getByText("✓").waitFor();

  await tapInSight(page, gap);
  await expect.poll(async () => (await look()).plan).toEqual({ tellCertain: true });
  await button(page, "Plan: it will not play your next turn").getByText("…").waitFor();

  await tapInSight(page, gap, opponent(page));
  await button(page, "Saved").waitFor();
  await handOver();
  await expect
    .poll(async () => (await look()).log.find(({ by }) => by === "plan")?.event)
    .toMatchObject({ kind: "ask", of: 3, card });
});

test("a suggested plan is shown whole, with no odds worker, and takes one tap", async () => {
  const { page, address, look } = await waitingTable();
  await page.goto(address);
  const words = await page.getByText(/^Suggested: take any certain card, then ask/).innerText();
  expect(page.workers()).toEqual([]);
  expect((await look()).plan).toBeNull();
  await tapInSight(page, button(page, "Use this plan"));
  await button(page, "Saved").waitFor();
  await page.getByText(words.replace("Suggested", "Next turn")).waitFor();
  expect((await look()).plan).toMatchObject({ takeKnown: true, asks: { length: 6 } });
  const { asks } = v.parse(AsksSchema, (await look()).plan);
  expect(words.match(/\w+[♣♦♥♠]/g)).toEqual(asks.map(({ card }) => cardName(card)));

  await button(page, "Plan: it will play your next turn").click();
  const hand = page.getByRole("dialog").locator(".lit-hand");
  const spill = await hand.evaluate(
    (box) => [...box.children].reduce((sum, part) => sum + part.clientHeight, 0) - box.clientHeight,
  );
  expect(spill, "the planner's hand keeps off the words around it").toBeLessThanOrEqual(0);
});

test("a tap off turn that queues nothing is explained, and not in red", async () => {
  const { page, address } = await waitingTable();
  await page.goto(address);
  await seats(page, /^Dev,/).click();
  const words = page.getByText("First pick the card that you want.");
  expect(await words.evaluate((line) => line.matches(".problem"))).toBe(false);
});

test.each(["between the taps", "before the save"])(
  "if the turn arrives %s, the ask is kept and waits for Confirm",
  async (moment) => {
    const { page, address, look, handOver } = await waitingTable({ notebook: false });
    await page.goto(address);
    await page.getByText(/^Plan your next turn: tap a card/).waitFor();
    const card = await cardOf(gaps(page).first());
    await tapInSight(page, gaps(page).first());
    if (moment === "between the taps") {
      await handOver();
      await page.getByText(/^Pick an opponent to ask for the \S+\.$/).waitFor();
    } else {
      await page.route("**/plan", async (route) => {
        await handOver();
        await route.continue();
      });
    }
    const answered = moment === "before the save" && page.waitForResponse("**/plan");
    await tapInSight(page, opponent(page));
    await answered;
    await page.getByText(/^Ask Dev for the /).waitFor();
    expect(await look()).toMatchObject({ plan: null, waitingOn: [0] });
    expect((await look()).log.at(-1)?.seat).toBe(1);
    await tapInSight(page, button(page, "Confirm"));
    await expect.poll(async () => (await look()).log.at(-1)?.event).toMatchObject({ of: 3, card });
  },
);

test("where claims need the turn, a claim made off turn is queued", async () => {
  const { page, address, look } = await waitingTable({ claims: "own-turn" });
  await page.goto(address);
  await button(page, "Use this plan").waitFor();
  const half = halfSuitOf("no-8s", await cardOf(gaps(page).first()));
  await button(page, "Claim").click();
  const sheet = page.getByRole("dialog");
  await sheet.getByRole("button", { name: halfSuitName(half), exact: true }).click();
  for (const row of await sheet.getByRole("group", { name: /^Who holds/ }).all()) {
    for (const radio of (await row.getByRole("radio").all()).slice(0, 1)) await radio.check();
  }
  await button(page, `Plan to claim the ${halfSuitName(half)}`).click();
  await button(page, "Saved").waitFor();
  expect((await look()).plan).toMatchObject({ claim: { half } });
});

test("standing choices made in one game go into the next game's plan", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  const clients = [api, ...(await Promise.all(["Ben", "Chi", "Dev"].map((name) => signUp(name))))];
  async function openWaiting() {
    for (;;) {
      const id = await startGame(clients, { game: "literature" });
      if ((await api.look(id)).waitingOn[0] === 0) continue;
      await page.goto(`/g/${id}`);
      return id;
    }
  }
  await openWaiting();
  await button(page, "Plan").click();
  await page.getByRole("radio", { name: "Claim for me" }).check();
  await button(page, "Save plan").click();
  await page.getByText(/^Saved\. It plays/).waitFor();

  const id = await openWaiting();
  await button(page, "Use this plan").click();
  await expect.poll(async () => (await api.look(id)).plan).toMatchObject({ claimCertain: true });
  expect((await api.look(id)).plan).not.toHaveProperty("tellCertain");
});
