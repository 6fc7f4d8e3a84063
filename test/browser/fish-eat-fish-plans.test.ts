import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PHONE, useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server } = useSite();
const { signedIn } = useBrowser(server);

const PLACED = "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2".split(" ").map((circle) => `place ${circle}`);

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const listed = (page: Page) =>
  page.getByRole("list", { name: "Planned moves" }).locator("li > span");

/** A game of two after `moves`, with the planner open for whoever went second. */
async function planningAfter(moves: string[], device = {}) {
  const people = [await signedIn("Ana", device), await signedIn("Ben", device)];
  const id = await startGame(people.map(({ api }) => api));
  const [seat] = (await people[0].api.look(id)).waitingOn;
  const [rival, planner] = [people[seat], people[1 - seat]];
  for (const [n, move] of moves.entries()) await (n % 2 ? planner : rival).api.move(id, move);
  const { page } = planner;
  await page.goto(`/g/${id}`);
  await page.getByRole(device === PHONE ? "button" : "tab", { name: /^Plan/ }).click();
  const view = async () => (await rival.api.look(id)).view;
  return { id, page, rival: rival.api, planner: planner.api, seat: 1 - seat, view };
}

async function pickMove(page: Page, ...circles: string[]) {
  const sea = page.getByRole("group", { name: /^Your plan of the sea/ });
  for (const circle of circles) await sea.getByRole("button", { name: `${circle}:` }).click();
}

async function save(page: Page) {
  await button(page, "Save plan").click();
  await page.getByText("Your plan is saved.").waitFor();
}

test("the rest of a player's fish are placed for them, until they clear the plan", async () => {
  const { id, page, rival, planner } = await planningAfter([]);
  await page.getByLabel("Place the rest for me").check();
  await page.getByText("Nothing is played until you save.").waitFor();
  expect((await planner.look(id)).plan).toBeNull();
  await save(page);

  const { waitingOn, you } = await rival.move(id, "place a1").then(() => rival.look(id));
  expect(waitingOn).toEqual([you]);

  await button(page, "Clear plan").click();
  await page.getByText("You have no plan.").waitFor();
  await rival.move(id, (await rival.look(id)).legal[0]);
  expect((await rival.look(id)).waitingOn).not.toEqual([you]);
});

test("moves are listed, reordered and removed, and then played with their cards", async () => {
  const { id, page, rival, seat, view } = await planningAfter(PLACED);
  await pickMove(page, "e2", "e3");
  await pickMove(page, "e3", "e4");
  await pickMove(page, "b1", "a1");
  await page.getByLabel("Card for move 3").selectOption("shark");
  await button(page, "Remove move 2").click();
  await button(page, "Put move 2 earlier").click();
  await page.getByLabel("As it is now").check();
  await pickMove(page, "e2", "e1");
  expect(await listed(page).allInnerTexts()).toEqual([
    expect.stringMatching(/^Attack \w+'s stack of 1 on a1 from b1$/),
    expect.stringMatching(/^Fallback: .* on e1 from e2$/),
    "Eat the neutral fish on e3 from e2",
  ]);
  expect(await page.getByLabel("Card for move 1").inputValue()).toBe("shark");
  await save(page);
  expect((await rival.look(id)).plan).toBeNull();

  await rival.move(id, "b2xb3");
  await rival.move(id, "card 5");
  expect(await view()).toMatchObject({ stacks: { a1: { seat, size: 2 } } });
  await expect.poll(() => listed(page).count()).toBe(1);
});

test("on a phone, a planned card defends, and a move whose target changed is dropped", async () => {
  const { id, page, rival, seat, view } = await planningAfter(PLACED, PHONE);
  await pickMove(page, "c2", "b2");
  await button(page, "Defend with a shark").click();
  await button(page, "Defend with a 0").click();
  await page.getByText("When attacked, you play a shark, then a 0.").waitFor();
  await button(page, "Undo the last card").click();
  await save(page);

  await rival.move(id, "b2xa2");
  await rival.move(id, "card 5");
  expect(await view()).toMatchObject({ stacks: { a2: { seat, size: 2 } } });
  await page.getByText("Skipped your attack on b2. No fish is there now.").first().waitFor();
});

test("an unsaved plan outlasts its sheet, a reload, and the saved plan playing a move", async () => {
  const { id, page, rival } = await planningAfter(PLACED, PHONE);
  const open = () => page.getByRole("button", { name: /^Plan/ }).click();
  await pickMove(page, "e2", "e3");
  await save(page);
  await pickMove(page, "a2", "a3");
  await page.getByText("Your saved plan still plays").waitFor();

  await button(page, "Close").click();
  await open();
  await expect.poll(() => listed(page).count()).toBe(2);
  await page.reload();
  await open();
  await expect.poll(() => listed(page).count()).toBe(2);

  await rival.move(id, "b2xb3");
  await expect
    .poll(() => listed(page).allInnerTexts())
    .toEqual(["Eat the neutral fish on a3 from a2"]);
  await page.getByText(/^Not saved/).waitFor();
});
test("a move can be made on a phone with text at twice its size", async () => {
  const { id, page, rival } = await planningAfter(PLACED, PHONE);
  await button(page, "Close").click();
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await rival.move(id, "b2xb3");
  await page.locator('[data-tap="b1"]').click();
  await page.locator('[data-tap="a1"]').click();
  await button(page, "Confirm").click();
  await page.locator('[data-tap="card:2"]').waitFor();
});
