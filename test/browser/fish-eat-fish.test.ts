import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { rulebook } from "../../shared/games/fish-eat-fish/rulebook.ts";
import { Client } from "../support/api.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";
import { cards, circles, confirmButton, takeTurn } from "./fish-eat-fish-steps.ts";

const { server } = useSite();
const { newPerson, signedIn } = useBrowser(server);

const overflows = (page: Page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return scrollWidth > clientWidth || scrollHeight > clientHeight;
  });

/** A game of two after `moves`, which are counted from whoever goes first. */
async function tableAfter(moves: string[]) {
  const people = [await signedIn("Ana", PHONE), await signedIn("Ben", PHONE)];
  const id = await startGame(people.map(({ api }) => api));
  const [seat] = (await people[0].api.look(id)).waitingOn;
  const [first, second] = [people[seat], people[1 - seat]];
  for (const [n, move] of moves.entries()) await (n % 2 ? second : first).api.move(id, move);
  await Promise.all(people.map(({ page }) => page.goto(`/g/${id}`)));
  return { id, first, second };
}

const PLACED = "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2".split(" ").map((circle) => `place ${circle}`);

test("two strangers play a whole game, starting from the invitation link", async () => {
  const [ana, ben] = [await newPerson(PHONE), await newPerson()];
  await ana.goto("/");
  await ana
    .getByRole("article", { name: rulebook.title })
    .getByRole("link", { name: "Play with friends" })
    .click();
  await ana.getByLabel("Your name").fill("Ana");
  await ana.getByRole("button", { name: "Create the game" }).click();
  const link = await ana.getByLabel("Invitation link", { exact: true }).inputValue();

  await ben.goto(link);
  await ben.getByRole("heading", { name: "Ana invites you" }).waitFor();
  await ben.getByLabel("Your name").fill("Ben");
  await ben.getByRole("button", { name: "Join the game" }).click();

  const look = () => new Client(server.url).look(link.slice(link.lastIndexOf("/") + 1));
  await expect.poll(async () => (await look()).status).toBe("playing");
  let game = await look();
  while (game.status === "playing") {
    await takeTurn([ana, ben][game.waitingOn[0]]);
    await expect.poll(async () => (await look()).moveCount).toBe(game.moveCount + 1);
    expect(await overflows(ana)).toBe(false);
    game = await look();
  }

  for (const [seat, page] of [ana, ben].entries()) {
    const rows = page.getByRole("list", { name: "The players" }).getByRole("listitem");
    const own = rows.filter({ hasText: "You" });
    expect(await own.locator("strong").innerText()).toBe(String(game.scores[seat]));
    expect(await own.getByRole("img", { name: "Winner" }).isVisible()).toBe(
      game.winners.length === 1 && game.winners.includes(seat),
    );
  }
}, 240_000);

test("a tap that is no legal choice says why, and leaves nothing to confirm", async () => {
  const { first } = await tableAfter(PLACED);
  await circles(first.page, /^b2/).click();
  await circles(first.page, /^b3.*attack it/).click();
  expect(await confirmButton(first.page).isEnabled()).toBe(true);
  await circles(first.page, /^e5/).click();
  await first.page.getByText(/^Out of reach/).waitFor();
  expect(await confirmButton(first.page).isEnabled()).toBe(false);
});

test("the board of a game that was resigned gives no reason why a tap is no move", async () => {
  const { id, first, second } = await tableAfter(PLACED);
  await first.api.call("POST", `/api/games/${id}/resign`, {});
  await second.page.getByRole("button", { name: "Board", exact: true }).click();
  await circles(second.page, /^e5/).dispatchEvent("click");
  expect(await second.page.getByText("not your turn").count()).toBe(0);
});

test("a move can be made by keyboard, and is sent only once it is confirmed", async () => {
  const { id, first } = await tableAfter(PLACED);
  await circles(first.page, /^c3/).focus();
  for (const key of ["ArrowLeft", "ArrowDown", "Enter", "ArrowUp", "Enter"]) {
    await first.page.keyboard.press(key);
  }
  await first.page.getByText("Eat the neutral fish on b3?").waitFor();
  expect((await first.api.look(id)).moveCount).toBe(PLACED.length);

  await first.page.keyboard.press("Tab");
  await first.page.keyboard.press("Enter");
  await circles(first.page, /^b3: your stack of 2, last move/).waitFor();
  await expect.poll(async () => (await first.api.look(id)).moveCount).toBe(PLACED.length + 1);
});

test("a picked card survives the rival's, and the reveal is spelled out even after a reload", async () => {
  const { id, first, second } = await tableAfter([...PLACED, "a1xb1"]);
  await cards(first.page).and(first.page.getByLabel("3: total 4, 2 left")).click();
  await second.api.move(id, "card 1");
  await first.page.getByRole("region", { name: "Contest" }).getByText("ready").waitFor();
  await confirmButton(first.page).click();

  const reveal = second.page.getByRole("region", { name: "Last contest" });
  await reveal.waitFor();
  await second.page.reload();
  expect(await reveal.innerText()).toMatch(/1 \+ 3 = 4.*1 \+ 1 = 2.*wins 4 to 2 and eats 1 fish/s);
});
