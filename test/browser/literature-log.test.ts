import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Client } from "../support/api.ts";
import { useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite({ BOT_PACE: "60000" });
const { newPerson, signedIn } = useBrowser(server);

const status = (page: Page, text: string | RegExp) =>
  page.getByRole("status").filter({ hasText: text }).waitFor();
const moves = (page: Page) =>
  page.getByRole("list", { name: "Moves", exact: true }).getByRole("listitem");

async function fourPeople(options = {}) {
  const { page, api } = await signedIn("Ana");
  const players = [api, await signUp("Ben"), await signUp("Chi"), await signUp("Dev")];
  return { page, players, id: await startGame(players, { game: "literature", options }) };
}

/** Whoever has the turn asks for a card that its target lacks, so the turn goes to that seat. */
async function missAt(players: Client[], id: string, wanted: (seat: number) => boolean) {
  const sights = await Promise.all(players.map((player) => player.look(id)));
  const [seat] = sights[0].waitingOn;
  const asks = sights[seat].legal.map((move) => ({
    move,
    seat,
    of: Number(move.split(" ")[1]),
    card: move.split(" ")[2],
  }));
  const misses = asks.filter(({ of, card }) => !sights[of].view?.hand.includes(card));
  const ask = misses.find(({ of }) => wanted(of)) ?? misses[0];
  await players[seat].move(id, ask.move);
  return ask;
}

const notAna = (seat: number) => seat !== 0;

test("the log filters by half-suit and by player", async () => {
  const { page, players, id } = await fourPeople();
  const asks = [];
  for (let turn = 0; turn < 3; turn++) asks.push(await missAt(players, id, notAna));
  await players[1].move(id, "claim low-C 1 1 1 1 1 1");
  await players[1].move(id, "claim high-S 1 1 1 1 1 1");
  await page.goto(`/g/${id}`);
  await expect.poll(() => moves(page).count()).toBe(5);

  await page.getByRole("combobox", { name: "Half-suit" }).selectOption("Low clubs");
  const inLowClubs = asks.filter(({ card }) => /[2-7]C/.test(card));
  await expect.poll(() => moves(page).count()).toBe(inLowClubs.length + 1);
  expect(await moves(page).first().innerText()).toContain("claimed the low clubs");

  await page.getByRole("combobox", { name: "Half-suit" }).selectOption("All");
  await page.getByRole("combobox", { name: "Player" }).selectOption("Ana");
  const withAna = asks.filter(({ seat, of }) => seat === 0 || of === 0);
  await expect.poll(() => moves(page).filter({ hasText: "asked" }).count()).toBe(withAna.length);
});

test("a spectator of the memory game forgets older asks, and has them back with the result", async () => {
  const { players, id } = await fourPeople({ history: "recent" });
  const page = await newPerson();
  await missAt(players, id, notAna);
  await page.goto(`/g/${id}`);
  await status(page, "You are watching");
  await missAt(players, id, notAna);
  await missAt(players, id, notAna);
  const [first, ...rest] = [..."CDHS"].flatMap((suit) => [`low-${suit}`, `high-${suit}`]);
  await players[0].move(id, `claim ${first} 0 0 0 0 0 2`);
  await moves(page).filter({ hasText: "claimed" }).waitFor();
  expect(await moves(page).filter({ hasText: "asked" }).count()).toBe(1);

  for (const half of rest) await players[0].move(id, `claim ${half} 0 0 0 0 0 2`);
  await status(page, /Team Coral wins, \d to \d/);
  await expect.poll(() => moves(page).filter({ hasText: "asked" }).count()).toBe(3);
  expect(await page.getByRole("region", { name: "Result" }).innerText()).toMatch(
    /Team Coral.*Team Kelp/s,
  );
});

test("a player's own claim out of turn does not hide what they missed", async () => {
  const { page, players, id } = await fourPeople();
  await missAt(players, id, notAna);
  await missAt(players, id, notAna);
  await players[0].move(id, "claim low-C 0 0 0 0 0 2");
  await page.goto(`/g/${id}`);
  const recap = page.getByRole("region", { name: "Since you left" });
  await recap.getByRole("button", { name: "Replay" }).click();
  await recap.getByText(/^1 of \d: \w+ asked/).waitFor();
});
