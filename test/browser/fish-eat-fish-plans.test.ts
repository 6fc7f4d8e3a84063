import type { Locator, Page } from "playwright-core";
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

const openPlanner = (page: Page) =>
  page
    .getByRole("button", { name: /^Plan/ })
    .or(page.getByRole("tab", { name: /^Plan/ }))
    .click();

/** A game of two after `moves`, on the page of whoever went second. */
async function waitingAfter(moves: string[], device = {}) {
  const people = [await signedIn("Ana", device), await signedIn("Ben", device)];
  const id = await startGame(people.map(({ api }) => api));
  const [seat] = (await people[0].api.look(id)).waitingOn;
  const [rival, planner] = [people[seat], people[1 - seat]];
  for (const [n, move] of moves.entries()) await (n % 2 ? planner : rival).api.move(id, move);
  const { page } = planner;
  await page.goto(`/g/${id}`);
  const view = async () => (await rival.api.look(id)).view;
  const plan = async () => (await planner.api.look(id)).plan;
  return { id, page, rival: rival.api, planner: planner.api, seat: 1 - seat, view, plan };
}

/** Taps each control where it stands, which must be on the screen without scrolling. */
async function tap(page: Page, ...keys: string[]) {
  for (const key of keys) await tapInSight(page.locator(`[data-tap="${key}"]`));
}

async function tapInSight(control: Locator) {
  const box = await control.boundingBox();
  expect(box && box.y >= 0 && box.y + box.height).toBeLessThanOrEqual(PHONE.viewport.height);
  await control.click();
}

const saved = (page: Page) => page.getByText("Saved.", { exact: true }).waitFor();

async function save(page: Page) {
  await button(page, "Save plan").click();
  await page.getByText("Your plan is saved.").waitFor();
}

test("off turn, two taps queue a move, another gives a fallback its card, and one removes it", async () => {
  const { id, page, rival, seat, view, plan } = await waitingAfter(PLACED, PHONE);
  await tap(page, "e2", "e3");
  await expect.poll(plan).toMatchObject({ moves: [{ move: "e2xe3" }] });

  await page.getByRole("radio", { name: "Otherwise" }).check();
  await tap(page, "b1", "a1", "plan:5");
  await expect
    .poll(plan)
    .toMatchObject({ moves: [{ move: "e2xe3" }, { move: "b1xa1", card: "5", fallback: true }] });
  expect(await page.locator(".fef-ghosts text").allTextContents()).toEqual(["1", "or 1"]);

  await button(page, "Remove: Eat the fish on e3 from e2").click();
  await expect.poll(plan).toMatchObject({ moves: [{ move: "b1xa1" }] });
  await rival.move(id, "b2xb3");
  await rival.move(id, "card 0");
  expect(await view()).toMatchObject({ stacks: { a1: { seat, size: 2 } } });
});

test("one tap takes the suggested plan, which is shown first", async () => {
  const { page, plan } = await waitingAfter(PLACED, PHONE);
  const words = page.getByText(/^Suggested plan/).locator("..");
  const shown = await words.innerText();
  expect(await page.locator(".fef-ghosts .arrow").count()).toBeGreaterThan(0);
  expect(await plan()).toBeNull();

  await tapInSight(button(page, "Use this plan"));
  await saved(page);
  expect(await plan()).toHaveProperty("moves");
  const parts = await page.getByRole("button", { name: /^Remove: / }).allInnerTexts();
  expect(shown).toContain(`${parts.join(". ")}.`);
});

test("a threatened stack takes its defence in two taps, and a change that fails is not called saved", async () => {
  const { page, plan } = await waitingAfter(PLACED, PHONE);
  await tapInSight(page.getByRole("button", { name: /^a2: .*under threat/ }));
  await tap(page, "plan:shark");
  await expect.poll(plan).toEqual({ defend: ["shark"] });

  await page.route("**/plan", (route) => route.fulfill({ status: 400 }));
  await tap(page, "e2", "e3");
  await page.getByText("That was not saved.", { exact: true }).waitFor();
});

test("if the turn arrives between the taps, the stack stays picked and the move awaits Confirm", async () => {
  const { id, page, rival, plan } = await waitingAfter(PLACED, PHONE);
  await tap(page, "e2");
  await page.getByRole("button", { name: /^e2: .*picked/ }).waitFor();
  await rival.move(id, "b2xb3");
  await page.getByText(/^Your move: /).waitFor();
  await tap(page, "e3");
  await page.getByText("Eat the neutral fish on e3?").waitFor();
  expect([await plan(), (await rival.look(id)).moveCount]).toEqual([null, PLACED.length + 1]);
  await tap(page, "confirm");
  await page.getByRole("button", { name: /^e3: your stack of 2/ }).waitFor();
});

test("a fish is queued with a tap, and having the rest placed is remembered for the next game", async () => {
  const { page, rival, planner, plan } = await waitingAfter([], PHONE);
  await button(page, "Use this plan").click();
  await expect.poll(plan).toMatchObject({ place: true });

  const id = await startGame([planner, rival]);
  if ((await planner.look(id)).legal.length > 0) await planner.move(id, "place a1");
  await page.goto(`/g/${id}`);
  await tap(page, "c3");
  await expect
    .poll(async () => (await planner.look(id)).plan)
    .toEqual({ places: ["c3"], place: true });
});

test("the rest of a player's fish are placed for them, until they clear the plan", async () => {
  const { id, page, rival, planner } = await waitingAfter([]);
  await openPlanner(page);
  await page.getByRole("checkbox", { name: "Place the rest for me" }).check();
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
  const { id, page, rival, seat, view } = await waitingAfter(PLACED);
  for (const key of ["e2", "e3", "e2", "e4", "b1", "a1"])
    await page.locator(`[data-tap="${key}"]`).click();
  await button(page, "Ask me at the time").click();
  await saved(page);
  await openPlanner(page);
  await page.getByLabel("Card for move 3").selectOption("shark");
  await button(page, "Remove move 2").click();
  await button(page, "Put move 2 earlier").click();
  expect(await listed(page).allInnerTexts()).toEqual([
    expect.stringMatching(/^Attack \w+ on a1 from b1$/),
    "Then eat the fish on e3 from e2",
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
  const { id, page, rival, seat, view } = await waitingAfter(PLACED, PHONE);
  await tap(page, "c2", "b2");
  await saved(page);
  await openPlanner(page);
  await button(page, "Defend with a shark").click();
  await button(page, "Defend with a 0").click();
  await page.getByText("When attacked, you play a shark, then a 0.").waitFor();
  await page.getByTitle("Undo the last card").click();
  await save(page);

  await rival.move(id, "b2xa2");
  await rival.move(id, "card 5");
  expect(await view()).toMatchObject({ stacks: { a2: { seat, size: 2 } } });
  await page.getByText("Skipped your attack on b2. No fish is there now.").first().waitFor();
});

test("an unsaved plan outlasts its sheet, a reload, and the saved plan playing a move", async () => {
  const { id, page, rival } = await waitingAfter(PLACED, PHONE);
  await tap(page, "e2", "e3", "a2", "a3");
  await saved(page);
  await openPlanner(page);
  await button(page, "Defend with a 0").click();
  const defence = page.getByText("When attacked, you play a 0.");
  await page.getByText("Your saved plan still plays").waitFor();

  await button(page, "Close").click();
  await openPlanner(page);
  await defence.waitFor();
  await page.reload();
  await openPlanner(page);
  await defence.waitFor();

  await rival.move(id, "b2xb3");
  await expect.poll(() => listed(page).allInnerTexts()).toEqual(["Eat the fish on a3 from a2"]);
  await defence.waitFor();
  await page.getByText(/^Not saved/).waitFor();
});

test("a move can be made on a phone with text at twice its size", async () => {
  const { id, page, rival } = await waitingAfter(PLACED, PHONE);
  await page.getByRole("group", { name: /^The sea/ }).waitFor();
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await rival.move(id, "b2xb3");
  await page.getByText(/^Your move: /).waitFor();
  await page.locator('[data-tap="b1"]').click();
  await page.locator('[data-tap="a1"]').click();
  await button(page, "Confirm").click();
  await page.locator('[data-tap="card:2"]').waitFor();
});
