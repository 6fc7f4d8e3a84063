import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { cardsOf, halfSuitOf } from "../../shared/games/literature/cards.ts";
import { gapsIn } from "../../shared/games/literature/legal.ts";
import { DEFAULTS } from "../../shared/games/literature/options.ts";
import { halfSuitName } from "../../shared/games/literature/words.ts";
import { useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";
import { button } from "./literature-steps.ts";

const { server } = useSite();
const { signedIn } = useBrowser(server);

const NAMES = ["Ana", "Ben", "Chi", "Dev"];

/** Four people. The planner sits after the first player, and the test sees every hand. */
async function planningTable() {
  const people = await Promise.all(NAMES.map((name) => signedIn(name)));
  const clients = people.map(({ api }) => api);
  const id = await startGame(clients, { game: "literature" });
  const looks = await Promise.all(clients.map((client) => client.look(id)));
  const hands = looks.map(({ view }) => view?.hand ?? []);
  const [first] = looks[0].waitingOn;
  const seat = (first + 1) % 4;
  const { page, api } = people[seat];
  await page.goto(`/g/${id}`);
  await page.getByRole("tab", { name: /^Plan/ }).click();

  const gapsOf = (one: number) => gapsIn({ options: DEFAULTS, hand: hands[one] });
  const asks = gapsOf(seat).flatMap((card) => [first, (first + 2) % 4].map((of) => ({ of, card })));
  const [hit] = asks.filter(({ of, card }) => hands[of].includes(card));
  const [miss, spare] = asks.filter(
    ({ of, card }) => !hands[of].includes(card) && card !== hit.card,
  );
  const lacked = gapsOf(first).find((card) => !hands[seat].includes(card));
  const handOver = () => clients[first].move(id, `ask ${seat} ${lacked}`);
  return { page, look: () => api.look(id), mate: (seat + 2) % 4, hit, miss, spare, handOver };
}

async function addAsk(page: Page, { of, card }: { of: number; card: string }) {
  const half = halfSuitOf("no-8s", card);
  await page
    .getByRole("region", { name: "Cards to plan for" })
    .locator(`[data-tap="fold:${half}"]`)
    .press("Enter");
  await page
    .getByRole("region", { name: "Cards to plan for" })
    .getByRole("group", { name: halfSuitName(half) })
    .getByRole("button")
    .nth(cardsOf("no-8s", half).indexOf(card))
    .click();
  await page
    .getByRole("group", { name: "Whom to ask" })
    .getByRole("button", { name: NAMES[of] })
    .click();
}

async function save(page: Page) {
  await button(page, "Save plan").click();
  await page.getByText("Saved. It plays when your turn comes.").waitFor();
}

test("a plan's asks are played in the order chosen, and a miss drops its claim", async () => {
  const { page, look, mate, hit, miss, spare, handOver } = await planningTable();
  for (const ask of [miss, spare, hit]) await addAsk(page, ask);
  await page
    .getByRole("button", { name: /^Remove: / })
    .nth(1)
    .click();
  await page
    .getByRole("checkbox", { name: /^Ask even if sure to miss: / })
    .first()
    .check();
  await page
    .getByRole("button", { name: /^Move up: / })
    .last()
    .click();

  const half = halfSuitOf("no-8s", hit.card);
  await button(page, "Add a claim").click();
  await button(page, halfSuitName(half)).click();
  for (const radio of await page.getByRole("dialog").getByRole("radio").all()) await radio.check();
  await button(page, `Plan to claim the ${halfSuitName(half)}`).click();
  await page
    .getByRole("group", { name: "If I run out of cards, pass to" })
    .getByLabel(NAMES[mate])
    .check();
  await page.getByText(`If those asks all hit, you claim the ${halfSuitName(half)}.`).waitFor();
  expect((await look()).plan).toBeNull();

  await save(page);
  expect((await look()).plan).toMatchObject({
    asks: [hit, { ...miss, signal: true }],
    claim: { half },
    passTo: mate,
  });

  await handOver();
  await page
    .getByText(`Dropped your claim of the ${halfSuitName(half)}`)
    .first()
    .waitFor();
  const { log, plan } = await look();
  expect(log.slice(1).map(({ event }) => event)).toEqual([
    { kind: "ask", ...hit, hit: true },
    { kind: "ask", ...miss, hit: false },
  ]);
  expect(plan).toEqual({ tellCertain: true, passTo: mate });
});

test("a plan and its unsaved changes outlast a reload, and undoing twice keeps the saved one", async () => {
  const { page, look, hit } = await planningTable();
  const takeKnown = page.getByLabel("Always take a card that an opponent is certain to hold");
  await takeKnown.check();
  await save(page);
  await page.reload();
  await page.getByRole("tab", { name: /^Plan/ }).click();
  expect(await takeKnown.isChecked()).toBe(true);

  await addAsk(page, hit);
  await page.reload();
  await page.getByRole("tab", { name: /^Plan/ }).click();
  await page.getByText("Not saved. Your earlier plan still plays until you save.").waitFor();
  expect(await page.getByRole("button", { name: /^Remove: / }).count()).toBe(1);
  await button(page, "Undo changes").press("Enter");
  await page.keyboard.press("Enter");
  expect(await page.getByRole("button", { name: /^Remove: / }).count()).toBe(0);
  expect((await look()).plan).toEqual({ takeKnown: true, tellCertain: true });

  await button(page, "Clear plan").click();
  await page.getByText("You have no plan.").waitFor();
  expect((await look()).plan).toBeNull();
});
