import { afterAll, beforeAll, expect, test } from "vitest";
import { findGame } from "../../shared/games/index.ts";
import { verify } from "../../shared/proof/verify.ts";
import { readRecord } from "../../shared/record/read.ts";
import { replay, standingOf } from "../../shared/record/replay.ts";
import { openFixture } from "../fixtures/open.ts";
import { Client } from "../support/api.ts";
import { playUntil } from "../support/self-play.ts";

let site, stored, games, ana, ben, chi, dev, gus;

beforeAll(async () => {
  site = await openFixture("loose-ends");
  ({ stored } = site);
  ({ games } = stored);
  [ana, ben, chi, dev, gus] = ["ana", "ben", "chi", "dev", "gus"].map(
    (name) => new Client(site.url, stored.tokens[name]),
  );
});
afterAll(() => site?.close());

const post = (who, id, action, body?) => who.call("POST", `/api/games/${id}/${action}`, body);
const listing = async (who, id) => (await who.home()).games.find((game) => game.id === id);
const sentTo = (name) =>
  Object.fromEntries(site.sentTo(name, stored.devices[name]).map(({ tag, body }) => [tag, body]));

/** The winners, once the lists of `seated`, the snapshot and the replayed record agree on them. */
async function agreedWinners(id, seated) {
  const { winners } = await ana.look(id);
  const text = JSON.stringify(await ana.call("GET", `/api/games/${id}/record`));
  const replayed = replay(readRecord(text).value, findGame).value;
  expect(verify(replayed).ok).toBe(true);
  expect(standingOf(replayed)).toMatchObject({ over: true, winners });
  for (const [seat, who] of seated.entries()) {
    await expect
      .poll(async () => (await listing(who, id)).outcome)
      .toMatch(winners.includes(seat) ? /won|drawn/ : /lost/);
  }
  return winners;
}

// This comes first, since a list must be right before anyone has opened its tables.
test("lists give the win to the best seat that did not resign", async () => {
  const outcomes = (id) =>
    Promise.all([ana, ben, chi].map(async (who) => (await listing(who, id))?.outcome));
  await expect.poll(() => outcomes(games.sea)).toEqual(["lost", "lost", "won"]);
  await expect.poll(() => outcomes(games.fish)).toEqual(["lost", "lost", "won"]);
  await expect.poll(() => outcomes(games.bots)).toEqual(["lost", undefined, undefined]);
});

test.each([
  ["sea", [15, 0, 10], [2], 3],
  ["fish", [6, 2, 6, 2], [2], 3],
  ["bots", [12, 9, 4], [1], 1],
])(
  "a resigner with the best score keeps it and loses: %s",
  async (name, scores, winners, people) => {
    expect((await ana.look(games[name])).scores).toEqual(scores);
    expect(await agreedWinners(games[name], [ana, ben, chi].slice(0, people))).toEqual(winners);
  },
);

test("a notice that a table still owed arrives", async () => {
  await expect.poll(() => sentTo("eli")[games.owing]).toMatch(/Ana/);
});

test("notifications held by a holiday arrive when it ends", async () => {
  expect((await dev.home()).rest.holidayUntil).not.toBeNull();
  expect(sentTo("dev")).toEqual({});
  await dev.call("PUT", "/api/me/holiday", { days: 0 });
  await expect
    .poll(() => sentTo("dev"))
    .toEqual({
      [games.turn]: expect.stringContaining("Ana places a fish on b3."),
      // The stored nudge names its sender only in words, so it arrives as the turn that it was for.
      [games.nudge]: expect.stringContaining("Ana places a fish on d4."),
      [games.chat]: "Ana: Enjoy the sea!",
    });
});

test("a seat is taken back from its stand-in, a resigned one is not, and the game ends", async () => {
  const id = games.absences;
  const presences = async () => (await ana.look(id)).seats.map(({ presence }) => presence);
  expect(await presences()).toEqual(["here", "here", "absent", "resigned"]);
  await post(chi, id, "return");
  await gus.request("POST", `/api/games/${id}/return`);
  expect(await presences()).toEqual(["here", "here", "here", "resigned"]);
  await playUntil(id, [ana, ben, chi]);
  expect(await agreedWinners(id, [ana, ben, chi, gus])).not.toContain(3);
});

test("a Memory game keeps its hand and its plan, and is played to its end", async () => {
  const { plan, view } = await ben.look(games.memory);
  expect({ plan, hand: view.hand }).toEqual(stored.memory);
  await playUntil(games.memory, [ana, ben, chi]);
  await agreedWinners(games.memory, [ana, ben, chi]);
});

test("a full lobby awaits its host, who starts it", async () => {
  await expect.poll(async () => (await listing(ana, games.full)).awaited).toBe("start");
  expect((await listing(ben, games.full)).awaited).toBeNull();
  expect((await post(ana, games.full, "start")).status).toBe("playing");
});

test("an open rematch is joined, and played to its end", async () => {
  const { old, next } = games.open;
  expect((await ben.look(old)).rematch).toBe(next);
  expect(await post(ben, old, "rematch")).toMatchObject({ id: next, status: "playing" });
  await playUntil(next, [ana, ben]);
  await agreedWinners(next, [ana, ben]);
});

test("a rematch that has begun is the one that its old game leads to", async () => {
  const { old, next } = games.begun;
  await expect.poll(async () => (await ben.look(old)).rematchStatus).toBe("begun");
  expect(await post(ben, old, "rematch")).toMatchObject({ id: next, status: "playing" });
});

test("a cancelled rematch gives way to a new table", async () => {
  const { old, next } = games.cancelled;
  await expect.poll(async () => (await ben.look(old)).rematch).toBeNull();
  const { id } = await post(ben, old, "rematch");
  expect(id).not.toBe(next);
  expect(await post(ana, old, "rematch")).toMatchObject({ id, status: "playing" });
});

test("the chat of a guest who left is in their export, and goes when they are deleted", async () => {
  const chat = async () =>
    (await ana.call("GET", `/api/games/${games.left}/talk`)).chat.map(({ text }) => text);
  expect(await chat()).toEqual(["I cannot stay.", "Another time."]);
  expect(JSON.stringify(await gus.call("GET", "/api/me/export"))).toContain("I cannot stay.");
  await gus.call("DELETE", "/api/me");
  await expect.poll(chat).toEqual(["Another time."]);
});
