import { expect, test } from "vitest";
import { findGame } from "../../../shared/games/index.ts";
import { replay, standingOf } from "../../../shared/record/replay.ts";
import { connect, signUp, stranger } from "../support/api.ts";
import { DAY, MINUTE, pass, tableObject, useStoppedClock } from "../support/clock.ts";
import { usePushService } from "../support/push.ts";
import { newPeople, newTable, seated, storedIn } from "../support/tables.ts";

useStoppedClock();
const push = usePushService();

test("a host who leaves hands the table on, and the last to leave closes it", async () => {
  const {
    id,
    people: [ana, ben],
  } = await newTable(2, { seats: 4 });
  expect((await ana.act(id, "leave")).json).toMatchObject({ you: null, host: 1 });
  expect(await ana.games()).toEqual([]);
  expect((await ben.act(id, "leave")).status).toBe(204);
  expect((await stranger.get(`/api/games/${id}`)).status).toBe(404);
});

test("only the host removes someone, who is told", async () => {
  const table = await newTable(3, { seats: 4 });
  const [ana, ben] = table.people;
  const device = await push.subscribe(ben);
  expect((await ben.act(table.id, "remove", { seat: 2 })).status).toBe(403);
  await ana.act(table.id, "remove", { seat: 1 });
  await pass(MINUTE, table);
  expect([await ben.games(), device.take()]).toEqual([[], ["The host has freed your seat."]]);
});

test.each(["is cancelled", "never fills"])(
  "a lobby that %s leaves every list, and stores nothing",
  async (how) => {
    const table = await newTable(2, { seats: 3 });
    const [ana, ben] = table.people;
    const line = await ben.watch(table.id);
    await pass(14 * DAY - MINUTE, table);
    expect((await ben.act(table.id, "cancel")).status).toBe(403);
    if (how === "is cancelled") await ana.act(table.id, "cancel");
    await pass(how === "is cancelled" ? 0 : MINUTE, table);
    await line.until(() => line.closed);
    expect([line.closed, await ana.games(), await ben.games()]).toEqual([4404, [], []]);
    expect(await storedIn(tableObject(table.id))).toEqual({});
  },
);

test("resigning a game of two loses it, in the list and in the record", async () => {
  const table = await newTable();
  const [ana, ben] = table.people;
  const device = await push.subscribe(ben);
  expect((await ana.act(table.id, "resign")).json).toMatchObject({ status: "over", winners: [1] });
  await pass(MINUTE, table);
  expect([await ana.games(), await ben.games()]).toMatchObject([
    [{ outcome: "lost" }],
    [{ outcome: "won" }],
  ]);
  expect(device.take()).toEqual(["Ana resigned. You win."]);
  const { json: record } = await ben.get(`/api/games/${table.id}/record`);
  expect(standingOf(replay(record, findGame).value)).toMatchObject({ over: true, winners: [1] });
});

test("at a larger table a bot takes a resigned seat for good, and the last to resign ends the game", async () => {
  const table = await newTable(3);
  const { mover } = await table.turn();
  await mover.act(table.id, "resign");
  await pass(MINUTE, table);
  expect(await stranger.see(table.id)).toMatchObject({ status: "playing", moveCount: 1 });
  expect([(await mover.act(table.id, "return")).code, await mover.games()]).toMatchObject([
    "resigned",
    [{ outcome: "lost" }],
  ]);
  for (const one of table.people) await one.act(table.id, "resign");
  expect((await stranger.see(table.id)).ending).toEqual({ reason: "abandoned" });
});

async function finishedFish() {
  const table = await newTable(3, {
    game: "literature",
    seats: 4,
    options: { deck: "jokers" },
    secondsPerMove: 86_400,
  });
  await table.people[0].act(table.id, "bots", { level: "easy" });
  for (const one of table.people) await one.act(table.id, "resign");
  await pass(MINUTE, table);
  return table;
}

test("a rematch keeps options and teams, and invites everyone by push", async () => {
  const old = await finishedFish();
  const [ana, ben, chi] = old.people;
  const device = await push.subscribe(ana);
  const { id } = (await ben.act(old.id, "rematch")).json;
  await pass(MINUTE, { ...old, id });
  expect(device.take()).toEqual(["Ben wants a rematch. Your seat is waiting."]);
  expect((await ana.games())[0]).toMatchObject({ id, presence: "invited" });
  expect((await (await signUp("Zed")).act(id, "join")).code).toBe("table-full");
  expect((await chi.act(old.id, "rematch")).json).toMatchObject({ id, you: 2, status: "open" });
  const { json } = await ana.act(id, "join");
  expect(json).toMatchObject({
    status: "playing",
    secondsPerMove: 86_400,
    options: { deck: "jokers" },
  });
  expect(json.seats).toMatchObject([
    { name: "Ana" },
    { name: "Ben" },
    { name: "Chi" },
    { level: "easy" },
  ]);
});

test("a rematch that was cancelled can be offered again", async () => {
  const old = await finishedFish();
  const [ana, ben] = old.people;
  const { id: cancelled } = (await ben.act(old.id, "rematch")).json;
  await ben.act(cancelled, "cancel");
  await pass(MINUTE, { ...old, id: cancelled });
  const { id } = (await ana.act(old.id, "rematch")).json;
  await pass(MINUTE, { ...old, id });
  expect((await ben.games())[0]).toMatchObject({ id, presence: "invited" });
});

test("home puts the nearest deadline first, and its socket tells of each change", async () => {
  const people = await newPeople(2);
  const line = await connect("/api/me/live", people[0].token, { greeted: false });
  const ids = [];
  for (const secondsPerMove of [null, 7 * 86_400, 86_400]) {
    const table = await seated(people, { secondsPerMove });
    if ((await table.turn()).mover !== people[0]) await table.step();
    await pass(MINUTE, table);
    ids.unshift(table.id);
  }
  const games = await people[0].games();
  expect(games.map(({ id }) => id)).toEqual(ids);
  await line.until(
    () => line.messages.at(-1)?.id === ids[0] && line.messages.at(-1).summary.yourMove,
  );
  expect(line.messages.at(-1).summary).toEqual(games[0]);
});

test("a rematch that was declined and cancelled invites anew when it is offered again", async () => {
  const { id: played, people } = await newTable();
  const [ana, ben] = people;
  await ana.act(played, "resign");
  const rematch = { id: (await ana.act(played, "rematch")).json.id, people };
  await ben.act(rematch.id, "leave");
  await pass(0, rematch);
  await ana.watch(rematch.id);
  await ana.act(rematch.id, "cancel");
  await pass(MINUTE, rematch);
  const device = await push.subscribe(ben);
  const { id } = (await ana.act(played, "rematch")).json;
  await pass(MINUTE, { id, people });
  expect(device.take()).toEqual([expect.stringContaining("wants a rematch")]);
});
