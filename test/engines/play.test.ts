import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { halfSuitOf } from "../../shared/games/literature/cards.ts";
import { halfSuitName } from "../../shared/games/literature/words.ts";
import { Client } from "../support/api.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";
import { openFirefox } from "./firefox.ts";
import { ask, fillClaim, signIn, takeTurn } from "./steps.ts";
import type { Tab } from "./tab.ts";
import { openWebKit } from "./webkit.ts";

const { server, signUp } = useSite();
const tabs: Tab[] = [];
beforeAll(async () => {
  await Promise.all([openFirefox, openWebKit].map(async (open, at) => (tabs[at] = await open())));
});
afterAll(() => Promise.all(tabs.map(({ driver }) => driver.close())));

/** Checks that the page fits its window, and keeps a picture of it if SCREENSHOTS names a folder. */
async function inspect(tab: Tab, scene: string) {
  const folder = process.env.SCREENSHOTS;
  if (folder) {
    await tab.settle();
    mkdirSync(folder, { recursive: true });
    const file = join(folder, `${scene}-${tab.engine.toLowerCase()}.png`);
    writeFileSync(file, await tab.driver.screenshot(), "base64");
  }
  expect(await tab.overflows(), `${scene} overflows in ${tab.engine}`).toBe(false);
}

async function expectCardsFaceUp(tab: Tab) {
  const backs = () =>
    [...document.querySelectorAll("[aria-label^=Played] .back")].map(
      (back) => getComputedStyle(back).visibility,
    );
  await expect.poll(() => tab.driver.evaluate(backs)).toEqual(["hidden", "hidden"]);
}

const inspectBoth = (scene: string) => Promise.all(tabs.map((tab) => inspect(tab, scene)));

test("Firefox plays WebKit at Fish Eat Fish, from the invitation link to the result", async () => {
  const [ana, ben] = tabs;
  await Promise.all(tabs.map(({ driver }) => driver.goto(server.url)));
  await Promise.all(tabs.map((tab) => tab.read("article")));
  await inspectBoth("home");
  await ana.click("article[aria-label='Fish Eat Fish'] a", /^Play with friends$/);
  await ana.fill("input[name=name]", "Ana");
  await ana.click("button", /^Create the game$/);
  const link = await ana.read("input[aria-label='Invitation link']");

  await ben.driver.goto(link);
  await ben.read("h1, h2", /^Ana invites you/);
  await ben.fill("input[name=name]", "Ben");
  await inspectBoth("lobby");
  await ben.click("button", /^Join the game$/);

  const look = () => new Client(server.url).look(link.slice(link.lastIndexOf("/") + 1));
  await expect.poll(async () => (await look()).status).toBe("playing");
  let game = await look();
  let reveals = 0;
  while (game.status === "playing") {
    const tab = tabs[game.waitingOn[0]];
    // Equal cards tie, which keeps the game short. Ben's last fish plays a shark, to have a winner.
    await takeTurn(tab, tab === ben && game.scores[1] === 1 ? "last" : "first");
    const moveCount = async () => (await look()).moveCount;
    await expect.poll(moveCount, { interval: 10 }).toBe(game.moveCount + 1);
    const before = game.view.phase.kind;
    game = await look();
    const isRevealed = before === "contest" && game.view.phase.kind !== "contest";
    if (isRevealed && reveals++ === 0) await Promise.all(tabs.map(expectCardsFaceUp));
    if (game.waitingOn.length === 2 && game.scores[1] === 1) await inspectBoth("contest");
  }

  expect(game.scores).toEqual([0, 2]);
  expect(reveals).toBeGreaterThan(1);
  for (const [seat, tab] of tabs.entries()) {
    const own = await tab.read("[aria-label=Result] .result-sides li", /You/);
    expect(/\d+$/.exec(own)?.[0]).toBe(String(game.scores[seat]));
  }
  await inspectBoth("result");
});

test.for([
  ["Firefox", 0],
  ["WebKit", 1],
] as const)("%s asks for a card and makes a claim in Fish", async ([, at]) => {
  const tab = tabs[at];
  const player = await signIn(tab, server.url, "Chi");
  const clients = [player, ...(await Promise.all(["Dev", "Eli", "Fay"].map(signUp)))];
  const id = await startGame(clients, { game: "literature" });
  // The turn is handed on by asking for a card that the target lacks.
  for (let [seat] = (await player.look(id)).waitingOn; seat !== 0;) {
    const target = seat % 2 ? 0 : 1;
    const { view } = await clients[target].look(id);
    const { legal } = await clients[seat].look(id);
    const asks = legal.filter((move) => move.startsWith(`ask ${target} `));
    const miss = asks.find((move) => !view?.hand.includes(move.slice(-2)));
    [seat] = (await clients[seat].move(id, miss ?? asks[0])).waitingOn;
  }
  const lastEntry = async () => (await player.look(id)).log.at(-1);

  await tab.driver.goto(`${server.url}/g/${id}`);
  await ask(tab);
  await expect.poll(lastEntry).toMatchObject({ seat: 0, event: { kind: "ask" } });
  await inspect(tab, "ask");

  const half = halfSuitOf("no-8s", (await player.look(id)).view?.hand[0]);
  await fillClaim(tab, halfSuitName(half));
  await inspect(tab, "claim");
  await tab.click("dialog[open] button", /^Claim the/);
  await expect.poll(lastEntry).toMatchObject({ seat: 0, event: { kind: "claim", half } });
  await tab.read("body", new RegExp(`You claimed the ${halfSuitName(half)}`));
  await inspect(tab, "claimed");
});
