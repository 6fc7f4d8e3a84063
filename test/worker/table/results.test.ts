import { expect, test } from "vitest";
import { findGame } from "../../../shared/games/index.ts";
import { replay, standingOf } from "../../../shared/record/replay.ts";
import { stranger } from "../support/api.ts";
import { DAY, MINUTE, pass, useStoppedClock } from "../support/clock.ts";
import { fishTable, restart } from "../support/fish.ts";
import { usePushService } from "../support/push.ts";
import { newTable } from "../support/tables.ts";

useStoppedClock();
const push = usePushService();

/** Fish Eat Fish without a clock, with these scores. Ben, in seat 1, has the turn. */
async function standingAt(sizes) {
  const table = await newTable(3, { secondsPerMove: null });
  const stacks = ["a1", "c3", "a4"].map((square, seat) => [square, { seat, size: sizes[seat] }]);
  const hands = sizes.map(() => ["shark", "1"]);
  await restart(table, { first: 1, stacks: Object.fromEntries(stacks), hands });
  return table;
}

/** The result as the table, the replayed record and each person's list give it. */
async function resultAt({ id, people }) {
  const { json: record } = await stranger.get(`/api/games/${id}/record`);
  const { winners } = await stranger.see(id);
  expect(standingOf(replay(record, findGame).value).winners).toEqual(winners);
  const lists = await Promise.all(people.map(async (one) => (await one.games())[0].outcome));
  return { winners, lists, resigned: record.resigned };
}

/** Team B claims every half-suit wrongly, which gives them all to team A. */
async function throwAway({ id, people }) {
  for (const half of ["low-S", "low-H", "high-C"])
    await people[1].play(id, `claim ${half} 1 1 1 1 1 1`);
}

test("a resigner with the top score loses, and the best remaining seat wins", async () => {
  const table = await standingAt([5, 3, 2]);
  const [ana, ben] = table.people;
  const device = await push.subscribe(ben);
  await ana.act(table.id, "resign");
  await pass(366 * DAY, table);
  expect(await resultAt(table)).toEqual({
    winners: [1],
    lists: ["lost", "won", "lost"],
    resigned: [0],
  });
  expect(device.take().at(-1)).toMatch(/You win/);
  expect((await ana.see(table.id)).outcome).toEqual([
    { rank: 3, player: "person", left: "resigned" },
    { rank: 1, player: "person", left: null },
    { rank: 2, player: "person", left: null },
  ]);
});

test("a tie among those who stayed is a shared win, and not a draw", async () => {
  const table = await standingAt([3, 3, 3]);
  await table.people[0].act(table.id, "resign");
  await pass(366 * DAY, table);
  expect(await resultAt(table)).toMatchObject({ winners: [1, 2], lists: ["lost", "won", "won"] });
});

test("nobody wins a game that everyone resigned", async () => {
  const table = await standingAt([5, 3, 2]);
  for (const one of table.people) await one.act(table.id, "resign");
  await pass(MINUTE, table);
  expect(await resultAt(table)).toEqual({
    winners: [],
    lists: ["lost", "lost", "lost"],
    resigned: [0, 1, 2],
  });
});

test("resigning against bots gives the game to the bots", async () => {
  const table = await newTable(1, { seats: 3, bots: "easy" });
  const { json } = await table.people[0].act(table.id, "resign");
  await pass(MINUTE, table);
  expect(await resultAt(table)).toEqual({ winners: [1, 2], lists: ["lost"], resigned: [0] });
  expect(json.outcome.map(({ player }) => player)).toEqual(["person", "bot", "bot"]);
});

test("in Fish a resigner's teammate can still win, and the resigner is not told of a win", async () => {
  const table = await fishTable();
  const [, , chi] = table.people;
  const device = await push.subscribe(chi);
  await chi.act(table.id, "resign");
  await throwAway(table);
  await pass(MINUTE, table);
  expect(await resultAt(table)).toEqual({
    winners: [0],
    lists: ["won", "lost", "lost", "lost"],
    resigned: [2],
  });
  expect(device.take().join()).not.toMatch(/You(r team)? win/);
});

test("a stand-in is noted in the outcome, and does not cost its owner the win", async () => {
  const table = await fishTable({ secondsPerMove: null });
  const [ana, ben] = table.people;
  await pass(7 * DAY, table);
  expect((await ben.act(table.id, "stand-in", { seat: 0 })).json.outcome).toBe(null);
  await throwAway(table);
  expect(await ana.see(table.id)).toMatchObject({
    winners: [0, 2],
    outcome: [{ rank: 1, left: "stand-in" }, { left: null }, { rank: 1, left: null }, {}],
  });
});

test("a resigner cannot rewrite their team's conventions", async () => {
  const { id, people } = await fishTable();
  const [ana, , chi] = people;
  await ana.act(id, "conventions", { text: "High first." });
  await chi.act(id, "resign");
  expect((await chi.act(id, "conventions", { text: "Lose." })).code).toBe("resigned");
  expect((await ana.get(`/api/games/${id}/talk`)).json.conventions[0]).toBe("High first.");
});

test("a resigned seat stays resigned once its owner has deleted their account", async () => {
  const table = await fishTable();
  const [ana, , chi] = table.people;
  await chi.act(table.id, "resign");
  await chi.delete("/api/me");
  await pass(0, table);
  expect((await ana.act(table.id, "offer", { seat: 2 })).code).toBe("not-absent");
  await throwAway(table);
  expect((await ana.see(table.id)).winners).toEqual([0]);
});
