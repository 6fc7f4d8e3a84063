import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { findGame } from "../../../shared/games/index.ts";
import { patched } from "../../../shared/protocol/patch.ts";
import { replay, standingOf } from "../../../shared/record/replay.ts";
import { signUp, stranger } from "../support/api.ts";
import { alarmOf, MINUTE, pass, SECOND, tableObject, useStoppedClock } from "../support/clock.ts";
import { newTable, storedIn, untilContest } from "../support/tables.ts";

useStoppedClock();

test("a whole game ends with a record that replays to the same result", async () => {
  const table = await newTable();
  expect((await stranger.get(`/api/games/${table.id}/record`)).status).toBe(409);
  await table.finish();
  const { scores, winners } = await stranger.see(table.id);
  const { json: record } = await stranger.get(`/api/games/${table.id}/record`);
  expect(standingOf(replay(record, findGame).value)).toMatchObject({ over: true, scores, winners });
  expect((await table.people[0].send(table.id, "card 1")).code).toBe("game-over");
});

test("a refused move has a code and a message, and changes nothing", async () => {
  const table = await newTable();
  const { mover, other } = await table.turn();
  const outsider = await signUp("Zed");
  const before = await storedIn(tableObject(table.id));
  const answers = [
    await stranger.send(table.id, "place a1"),
    await outsider.send(table.id, "place a1"),
    await other.send(table.id, "place a1", { seat: table.people.indexOf(mover) }),
    await mover.send(table.id, "place z9"),
    await mover.send(table.id, "a1-a2"),
    await mover.send(table.id, "place a1", { seen: 1 }),
    await mover.send(table.id, "place a1", { id: "" }),
  ];
  expect(answers.map(({ status, code }) => `${status} ${code}`)).toEqual([
    "401 not-signed-in",
    "403 not-seated",
    "409 not-your-turn",
    "400 bad-notation",
    "409 wrong-phase",
    "409 stale",
    "400 malformed",
  ]);
  for (const { json } of answers) expect(json.error.message).toMatch(/\w.+\.$/);
  expect(await storedIn(tableObject(table.id))).toEqual(before);
});

test("one id makes one move, however often and however late it is sent", async () => {
  const table = await newTable();
  const { mover, other } = await table.turn();
  const tap = () => mover.send(table.id, "place a1", { id: "once", seen: 0 });
  expect((await Promise.all([tap(), tap(), tap()])).map(({ status }) => status)).toEqual([
    200, 200, 200,
  ]);
  await other.play(table.id, "place e5", { id: "once" });
  await evictDurableObject(tableObject(table.id));
  expect((await mover.play(table.id, "place c3", { id: "once" })).moveCount).toBe(2);
});

test("nobody moves on a position that they have not seen", async () => {
  const table = await newTable();
  const { mover } = await table.turn();
  await table.step();
  await table.step();
  expect((await mover.send(table.id, "place e5", { seen: 1 })).code).toBe("stale");
});

test("both cards of a contest are accepted, sent with the same `seen`", async () => {
  const table = await newTable();
  const { attacker, defender, seen } = await untilContest(table);
  await Promise.all([attacker, defender].map((one) => one.play(table.id, "card 2", { seen })));
  expect((await stranger.see(table.id)).moveCount).toBe(seen + 2);
});

test("a socket's patches keep it equal to the snapshot, across hibernation", async () => {
  const table = await newTable(1, { seats: 2 });
  const viewers = [table.people[0], stranger];
  const lines = await Promise.all(viewers.map((one) => one.watch(table.id)));
  table.people.push(await signUp("Ben"));
  await table.people[1].act(table.id, "join");
  await untilContest(table);
  await evictDurableObject(tableObject(table.id));
  await table.finish();
  for (const [index, line] of lines.entries()) {
    await line.flush();
    const { legal: _, log, ...scene } = await viewers[index].see(table.id, "?since=0");
    expect(line.scene).toEqual(scene);
    expect(line.messages.flatMap((message) => message.log)).toEqual(log);
  }
});

test("a socket carries moves, and answers each by its id", async () => {
  const table = await newTable();
  const [line, watcher] = [
    await (await table.turn()).mover.watch(table.id),
    await stranger.watch(table.id),
  ];
  const move = { type: "move", id: "m1", seen: 0, move: "place a1" };
  expect(await watcher.ask(move)).toMatchObject({ id: "m1", error: { code: "not-signed-in" } });
  expect(await line.ask(move)).toMatchObject({ saved: "m1", log: [{ n: 0 }] });
  expect(await line.ask(move)).toMatchObject({ saved: "m1", log: [] });
  expect(await line.ask({ ...move, id: "m2" })).toMatchObject({
    id: "m2",
    error: { code: "stale" },
  });
  expect(await line.ask("x".repeat(5000))).toMatchObject({ error: { code: "too-large" } });
  expect(await line.ask("ping")).toBe("pong");
});

test("reconnecting sends only the moves that were missed", async () => {
  const table = await newTable();
  for (let moves = 0; moves < 6; moves++) await table.step();
  const [hello] = (await stranger.watch(table.id, "?since=4")).messages;
  expect(hello.log.map(({ n }) => n)).toEqual([4, 5]);
});

test("bots move from the alarm with nobody watching, one move at a time", async () => {
  const table = await newTable(1, { seats: 3, secondsPerMove: null });
  const [ana] = table.people;
  await ana.act(table.id, "bots");
  await ana.act(table.id, "bots");
  await pass(MINUTE, table);
  const { moveCount } = await table.step();
  await pass(1.5 * SECOND, table, { evict: true, twice: true });
  expect((await ana.see(table.id)).moveCount).toBe(moveCount + 1);
  await pass(MINUTE, table);
  expect(await ana.see(table.id)).toMatchObject({ moveCount: moveCount + 2, waitingOn: [0] });
});

test("an idle game has no alarm to wake it soon", async () => {
  const table = await newTable(2, { secondsPerMove: null });
  await table.step();
  await pass(MINUTE, table);
  expect((await alarmOf(tableObject(table.id))) ?? Infinity).toBeGreaterThan(
    Date.now() + 1000 * MINUTE,
  );
});

test("the log is the truth: a cache of another version is rebuilt from it", async () => {
  const table = await newTable();
  const { attacker } = await untilContest(table);
  await attacker.play(table.id, "card 5");
  const before = await attacker.see(table.id, "?since=0");
  await runInDurableObject(tableObject(table.id), (_, { storage: { sql } }) => {
    sql.exec(
      `UPDATE document SET json = json_set(json, '$.play.stateVersion', 0, '$.play.state', 0)`,
    );
    sql.exec("UPDATE moves SET event = '{}'");
  });
  await evictDurableObject(tableObject(table.id));
  expect(await attacker.see(table.id, "?since=0")).toEqual(before);
});

test("earlier positions are given as the viewer saw them", async () => {
  const table = await newTable();
  const [ana] = table.people;
  const seen = [];
  for (let moves = 0; moves <= 20; moves++) {
    if (moves > 0) await table.step();
    const { view, waitingOn, scores } = await ana.see(table.id);
    seen.push({ view, waitingOn, scores });
  }
  const { from, first, patches } = (await ana.get(`/api/games/${table.id}/past?since=5`)).json;
  const moments = patches.reduce((all, patch) => [...all, patched(all.at(-1), patch)], [first]);
  expect([from, moments]).toEqual([5, seen.slice(5)]);
});
