import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { halfSuitOf } from "../../shared/games/literature/cards.ts";
import { halfSuitName } from "../../shared/games/literature/words.ts";
import { useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";
import { sitAs } from "./board-states.ts";
import { cards, circles, confirmButton } from "./fish-eat-fish-steps.ts";
import { button, claimSheet, gaps, seats, sendClaim } from "./literature-steps.ts";

const { server, signUp } = useSite();
const { newPerson } = useBrowser(server);

const hasFocus = (target: Locator) =>
  target.evaluate((element) => element === document.activeElement);

/** Presses a key until the focus comes to `target`, which is never focused by script. */
async function reach(target: Locator, key = "Tab") {
  for (let presses = 0; presses < 60; presses++) {
    if (await hasFocus(target)) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`${key} never reaches ${String(target)}`);
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function activate(target: Locator, key = "Tab") {
  await reach(target, key);
  await press(target.page(), "Enter");
}

test("an attack and its contest are played by keyboard alone", async () => {
  const players = [await signUp("Ana"), await signUp("Ben")];
  const id = await startGame(players);
  const [seat] = (await players[0].look(id)).waitingOn;
  const [you, rival] = [players[seat], players[1 - seat]];
  for (const [n, circle] of "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2".split(" ").entries())
    await (n % 2 ? rival : you).move(id, `place ${circle}`);
  const page = await newPerson();
  await sitAs(page, you, id);

  await reach(circles(page, /^c3/));
  await press(page, "ArrowDown", "ArrowDown", "Enter", "ArrowRight", "Space");
  await activate(confirmButton(page));
  // The cards show at once, but Confirm does nothing until the attack is saved.
  await page.getByText("Your move: choose a card").waitFor();
  await activate(cards(page).and(page.getByLabel(/^5:/)), "Shift+Tab");
  await activate(confirmButton(page));
  await expect.poll(async () => (await you.look(id)).waitingOn).toEqual([1 - seat]);

  const { log } = await rival.move(id, "card 1");
  expect(log.at(-1)?.event).toMatchObject({ from: "c1", to: "d1", cards: ["5", "1"] });
});

test("an ask and a claim are played by keyboard alone", async () => {
  const players = await Promise.all(["Ana", "Ben", "Chi", "Dev"].map(signUp));
  const id = await startGame(players, { game: "literature" });
  const [seat] = (await players[0].look(id)).waitingOn;
  const lastMove = async () => (await players[seat].look(id)).log.at(-1);
  const page = await newPerson({ viewport: { width: 1280, height: 900 } });
  await sitAs(page, players[seat], id);

  await activate(gaps(page).first());
  await activate(seats(page, /can be picked/).first());
  await activate(button(page, "Confirm"));
  await expect.poll(lastMove).toMatchObject({ seat, event: { kind: "ask" } });

  const half = halfSuitOf("no-8s", (await players[seat].look(id)).view?.hand[0] ?? "");
  await page.getByText(/^Asking/).waitFor({ state: "hidden" });
  await activate(button(page, "Claim"), "Shift+Tab");
  await activate(button(page, halfSuitName(half)));
  for (const row of await claimSheet(page)
    .getByRole("group", { name: /^Who holds/ })
    .filter({ has: page.getByRole("radio") })
    .all()) {
    await reach(row.getByRole("radio").first());
    await press(page, "Space");
  }
  await activate(sendClaim(page));
  await expect.poll(lastMove).toMatchObject({ seat, event: { kind: "claim", half } });
  expect(await hasFocus(button(page, "Claim"))).toBe(true);
});
