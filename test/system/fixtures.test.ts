import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { findGame } from "../../shared/games/index.ts";
import { verify } from "../../shared/proof/verify.ts";
import { readRecord } from "../../shared/record/read.ts";
import { replay, standingOf } from "../../shared/record/replay.ts";
import { openFixture } from "../fixtures/open.ts";
import { Client } from "../support/api.ts";
import { playUntil } from "../support/self-play.ts";

const FIXTURES = join(import.meta.dirname, "../fixtures");
const records = readFileSync(join(FIXTURES, "records.jsonl"), "utf8").trim().split("\n");
let server, stored, players, ana, ben;

beforeAll(async () => {
  server = await openFixture("data");
  stored = server.stored;
  players = stored.tokens.map((token) => new Client(server.url, token));
  [ana, ben] = players;
});
afterAll(() => server?.close());

function verified(text) {
  const game = replay(readRecord(text).value, findGame).value;
  expect(verify(game)).toMatchObject({ ok: true, value: { version: 1 } });
  return standingOf(game);
}

async function playOut(id, seated) {
  await playUntil(id, seated);
  const record = await ana.call("GET", `/api/games/${id}/record`);
  expect(verified(JSON.stringify(record)).over).toBe(true);
}

test("records of format 1 replay to their scores, and their proofs hold", () => {
  expect(records.map((text) => JSON.parse(text).format)).toEqual([1, 1]);
  expect(records.map((text) => verified(text).scores)).toEqual(stored.scores);
});

test("stored finished games are listed, and give the same records", async () => {
  const { games } = await ana.home();
  for (const [index, id] of stored.games.finished.entries()) {
    expect(games.find((game) => game.id === id).status).toBe("over");
    const record = await ana.call("GET", `/api/games/${id}/record`);
    expect(record).toMatchObject(JSON.parse(records[index]));
  }
});

test("stored finished games count once in their players' results", async () => {
  const { games } = await ana.home();
  async function counted() {
    const { results } = await ana.call("GET", "/api/me/people");
    const tallies = results.flatMap(({ people, bots }) => [people, bots]);
    return tallies.reduce((sum, { won, drawn, lost }) => sum + won + drawn + lost, 0);
  }
  await expect.poll(counted).toBe(games.filter(({ status }) => status === "over").length);
  expect((await ana.call("GET", "/api/me/people")).people).toContainEqual(
    expect.objectContaining({ name: "Ben" }),
  );
});

test("a stored recovery link signs a new device in", async () => {
  const stranger = new Client(server.url);
  const { token } = await stranger.call("POST", "/api/sign-in/recovery", {
    secret: stored.recovery,
  });
  const { player, games } = await new Client(server.url, token).home();
  expect([player.name, games.length]).toEqual(["Ana", 5]);
});

test("a stored lobby fills and starts, and a stored subscription hears of it", async () => {
  const { lobby } = stored.games;
  expect((await players[2].join(lobby)).status).toBe("playing");
  await expect
    .poll(() => server.sentTo("ben", stored.device).map(({ tag }) => tag))
    .toContain(lobby);
});

test("a game stored with one card face down is played to its end", async () => {
  const { contest } = stored.games;
  expect(await ana.look(contest)).toMatchObject({
    waitingOn: [1],
    view: { chosen: expect.any(String) },
  });
  await playOut(contest, [ana, ben]);
});

test("a stored game of Fish keeps its hands, plan and talk, and is played to its end", async () => {
  const { fish } = stored.games;
  const { moveCount, view } = await ana.look(fish);
  expect({ moveCount, hand: view.hand }).toEqual(stored.fish);
  expect((await ben.look(fish)).plan).toMatchObject({ takeKnown: true });
  expect(await ben.call("GET", `/api/games/${fish}/talk`)).toMatchObject({
    chat: [{ seat: 0, text: "Bonne chance 🐟" }],
    notes: "Ana is after spades.",
  });
  await playOut(fish, players);
});
