import { expect, test } from "vitest";
import { DAY, MINUTE, pass, SECOND, useStoppedClock } from "../support/clock.ts";
import { fishTable } from "../support/fish.ts";
import { usePushService } from "../support/push.ts";
import { newTable, untilContest } from "../support/tables.ts";

useStoppedClock();
const push = usePushService();
const ALL = { turns: true, reminders: true, nudges: true, games: true, chat: true };

/** A game of Fish in which Ana has the turn, and all that was owed has been sent. */
async function quietTable(request) {
  const table = await fishTable(request);
  await pass(MINUTE, table);
  return table;
}

test("a nudge that is switched off does not take the place of the turn notice", async () => {
  const table = await quietTable();
  const [ana, ben] = table.people;
  const device = await push.subscribe(ben);
  await ben.put("/api/me/kinds", { ...ALL, nudges: false });
  await ben.watch(table.id);
  await ana.play(table.id, "ask 1 7S");
  await ana.act(table.id, "nudge", { seat: 1 });
  await pass(MINUTE, table);
  expect(device.take()).toEqual([expect.stringContaining("Your turn")]);
});

test("a hit that no page acknowledges tells its mover after three seconds", async () => {
  const table = await quietTable();
  const [ana] = table.people;
  const device = await push.subscribe(ana);
  await ana.play(table.id, "ask 1 5S");
  await pass(3 * SECOND - 1, table);
  expect(device.take()).toEqual([]);
  await pass(1, table);
  expect(device.take()).toEqual([expect.stringMatching(/turn/i)]);
});

test("an attack that no page acknowledges asks its mover for a card", async () => {
  const table = await newTable();
  const { attacker } = await untilContest(table);
  const device = await push.subscribe(attacker);
  await pass(3 * SECOND, table);
  expect(device.take()).toEqual([expect.stringContaining("Choose a card")]);
});

test("a mover whose page shows that they keep the turn is not notified", async () => {
  const table = await quietTable();
  const [ana] = table.people;
  const device = await push.subscribe(ana);
  const line = await ana.watch(table.id);
  const update = await line.ask({ type: "move", id: "a", seen: 0, move: "ask 1 5S" });
  expect(update.notice).toBe(true);
  line.send({ type: "seen", rev: line.scene.rev });
  await line.flush();
  await pass(MINUTE, table);
  expect(device.take()).toEqual([]);
});

test("a full lobby awaits its host, in the list and on the badge", async () => {
  const table = await newTable(2, { autoStart: false });
  const [ana, ben] = table.people;
  const device = await push.subscribe(ana);
  await pass(MINUTE, table);
  expect([await ana.games(), await ben.games()]).toMatchObject([
    [{ awaited: "start" }],
    [{ awaited: null }],
  ]);
  expect(device.received).toMatchObject([{ app_badge: 1 }]);
  await ben.act(table.id, "leave");
  await pass(MINUTE, table);
  expect(await ana.games()).toMatchObject([{ awaited: null }]);
});

test("a seat with a stand-in awaits its owner's return, which is not on the badge", async () => {
  const table = await quietTable({ secondsPerMove: null });
  const [ana, ben] = table.people;
  await ana.play(table.id, "ask 1 5S");
  await pass(7 * DAY, table);
  expect(await ana.games()).toMatchObject([{ awaited: "move" }]);
  const device = await push.subscribe(ana);
  await ben.act(table.id, "stand-in", { seat: 0 });
  await pass(0, table);
  expect(await ana.games()).toMatchObject([{ awaited: "return" }]);
  expect(device.received).toMatchObject([{ app_badge: 0 }]);
});

test.each([
  ["a stand-in", 1, "stand-in", { seat: 0 }, /stand.*Ana|Ana.*stand/],
  ["a resignation", 1, "resign", undefined, /Ben.*resign/],
  ["changed conventions", 1, "conventions", { text: "High first." }, /conventions/],
])("the others are told of %s, unless they have switched game news off", async (...row) => {
  const [, actor, action, body, words] = row;
  const table = await quietTable({ secondsPerMove: null });
  const [, , chi, dev] = table.people;
  await pass(7 * DAY, table);
  const devices = [];
  for (const one of [table.people[actor], chi, dev]) devices.push(await push.subscribe(one));
  await chi.put("/api/me/kinds", { ...ALL, games: false });
  expect((await table.people[actor].act(table.id, action, body)).status).toBe(200);
  await pass(0, table);
  expect(devices.map((device) => device.take())).toEqual([[], [], [expect.stringMatching(words)]]);
});

test("news of another's resignation does not take the place of a held turn notice", async () => {
  const table = await quietTable();
  const [ana, ben, chi] = table.people;
  await ben.put("/api/me/holiday", { days: 1 });
  const device = await push.subscribe(ben);
  await ana.play(table.id, "ask 1 7S");
  await pass(MINUTE, table);
  await chi.act(table.id, "resign");
  await pass(DAY, table);
  expect(device.take()).toEqual([expect.stringContaining("Your turn")]);
});

test("a new name reaches a finished game, its record and the other player's list", async () => {
  const table = await newTable();
  const [ana, ben] = table.people;
  await ana.act(table.id, "resign");
  await pass(MINUTE, table);
  await ana.put("/api/me/name", { name: "Zoe" });
  await pass(DAY, table);
  expect((await ben.get(`/api/games/${table.id}/record`)).json.names).toEqual(["Zoe", "Ben"]);
  expect(await ben.games()).toMatchObject([{ others: ["Zoe"] }]);
});
