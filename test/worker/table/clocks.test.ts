import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { Alarm } from "../../../worker/storage/alarm.ts";
import { stranger } from "../support/api.ts";
import {
  DAY,
  HOUR,
  MINUTE,
  pass,
  SECOND,
  START,
  tableObject,
  useStoppedClock,
} from "../support/clock.ts";
import { fishTable } from "../support/fish.ts";
import { usePushService } from "../support/push.ts";
import { newPeople, newTable, seated, untilContest } from "../support/tables.ts";

useStoppedClock();
const push = usePushService();
const ROUGHLY = { evict: true, twice: true };
const NIGHTS = { zone: "UTC", sleep: { from: "23:00", to: "07:00" } };
const deadline = async ({ id }) => (await stranger.see(id)).deadlines[0];

/** A game of two, begun at noon, whose mover has a device and has had the news so far. */
async function waiting(secondsPerMove, prepare = () => {}) {
  const people = await newPeople(2);
  for (const one of people) await prepare(one);
  const table = await seated(people, { secondsPerMove });
  const { mover, other } = await table.turn();
  const page = await mover.watch(table.id);
  page.send({ type: "seen", rev: page.scene.rev });
  await page.flush();
  await page.close();
  await pass(0, table);
  return { table, mover, other, seat: people.indexOf(mover), device: await push.subscribe(mover) };
}

test("one reminder comes at 80% of the time, then a bot moves, and the log says so", async () => {
  const { table, mover, seat, device } = await waiting(10 * 3600);
  expect(await mover.games()).toMatchObject([{ yourMove: true, deadline: START + 10 * HOUR }]);
  await pass(8 * HOUR - SECOND, table, ROUGHLY);
  expect(device.take()).toEqual([]);
  await pass(2 * HOUR, table, ROUGHLY);
  expect(device.take()).toEqual(["Time is running out: 2 hours left. Place a fish."]);
  await pass(MINUTE, table, ROUGHLY);
  expect(device.take()).toEqual([expect.stringContaining("Your time ran out")]);
  const { log, seats } = await stranger.see(table.id);
  expect([log, seats[seat].presence]).toMatchObject([[{ seat, by: "timeout" }], "here"]);
});

test("after two misses a bot keeps the seat, until the player takes it back", async () => {
  const { table, mover, seat, device } = await waiting(3600);
  await pass(HOUR + MINUTE, table, ROUGHLY);
  await table.step();
  await pass(HOUR + MINUTE, table, ROUGHLY);
  expect(device.take().at(-1)).toContain("standing in");
  await table.step();
  await pass(MINUTE, table, ROUGHLY);
  expect((await mover.see(table.id)).log.at(-1)).toMatchObject({ seat, by: "stand-in" });
  expect([await mover.games(), device.take()]).toMatchObject([
    [{ presence: "absent", yourMove: false }],
    [],
  ]);
  await mover.act(table.id, "return");
  await table.step();
  await pass(MINUTE, table, ROUGHLY);
  expect(await mover.games()).toMatchObject([{ presence: "here", yourMove: true }]);
});

test("a move between two misses wipes the first", async () => {
  const { table, seat } = await waiting(3600);
  await pass(HOUR + MINUTE, table);
  for (let moves = 0; moves < 3; moves++) await table.step();
  await pass(HOUR + MINUTE, table);
  expect((await stranger.see(table.id)).seats[seat].presence).toBe("here");
});

test("a bot finishes the whole of a missed turn, as one miss", async () => {
  const hands = ["2S 3S 4S 5S 6S 2H", "7S", "3H 4H", "5H 6H 7H"];
  const table = await fishTable({ secondsPerMove: 3600 }, hands);
  await table.people[0].play(table.id, "ask 3 5H");
  await pass(HOUR + MINUTE, table);
  const { waitingOn, seats, log } = await stranger.see(table.id);
  expect(waitingOn).not.toContain(0);
  expect([seats[0].presence, new Set(log.slice(1).map(({ by }) => by))]).toEqual([
    "here",
    new Set(["timeout"]),
  ]);
});

test("when bots stand in for everyone the game is shelved, and a return resumes it", async () => {
  const { table, mover } = await waiting(3600);
  await pass(DAY, table, ROUGHLY);
  const shelved = await stranger.see(table.id);
  expect(shelved).toMatchObject({ status: "playing", shelved: true, moveCount: 3 });
  await pass(60 * DAY, table);
  expect((await stranger.see(table.id)).moveCount).toBe(3);
  await mover.act(table.id, "return");
  await pass(MINUTE, table);
  expect(await mover.games()).toMatchObject([{ shelved: false, yourMove: true }]);
});

test("another seat's card or claim never restarts a clock", async () => {
  const board = await newTable();
  const { attacker } = await untilContest(board);
  const cards = await fishTable();
  const before = [await deadline(board), await deadline(cards)];
  await pass(HOUR, board);
  await attacker.play(board.id, "card 1");
  await cards.people[1].play(cards.id, "claim low-H 1 1 1 1 1 1");
  expect([await deadline(board), await deadline(cards)]).toEqual(before);
});

test("a reminder is checked again as it is sent", async () => {
  const { table, mover, device } = await waiting(100);
  device.answer = () => new Response(null, { status: 503 });
  await pass(81 * SECOND, table);
  // With a socket open, word of the move reaches the player's object only after the retry is due.
  await mover.watch(table.id);
  await table.step();
  await pass(30 * SECOND, table);
  expect(device.tries).toHaveLength(1);
});

test("sleep stops the clock, and holds pushes until morning", async () => {
  const { table, other } = await waiting(12 * 3600, (one) => one.put("/api/me/sleep", NIGHTS));
  expect(await deadline(table)).toBe(START + 20 * HOUR);
  const device = await push.subscribe(other);
  await pass(13 * HOUR, table);
  await table.step();
  await pass(6 * HOUR - SECOND, table, ROUGHLY);
  expect(device.take()).toEqual([]);
  await pass(SECOND, table);
  expect(device.take()).toHaveLength(1);
});

test("changing sleep hours wins no time", async () => {
  const { table, mover } = await waiting(12 * 3600, (one) => one.put("/api/me/sleep", NIGHTS));
  await pass(19 * HOUR, table);
  await mover.put("/api/me/sleep", { zone: "UTC", sleep: { from: "07:00", to: "17:00" } });
  await pass(MINUTE, table);
  expect(await deadline(table)).toBe(START + 20 * HOUR);
});

test("rest does not apply to a pace under an hour", async () => {
  const { table, other } = await waiting(3599, (one) => one.put("/api/me/holiday", { days: 5 }));
  expect(await deadline(table)).toBe(START + 3599 * SECOND);
  const device = await push.subscribe(other);
  await table.step();
  await pass(SECOND, table);
  expect(device.take()).toHaveLength(1);
});

test("a holiday stops a running clock, and ending it gives back days but no time", async () => {
  const { table, mover } = await waiting(10 * 3600);
  await pass(4 * HOUR, table);
  expect((await mover.put("/api/me/holiday", { days: 10 })).json.rest.holidayDaysLeft).toBe(20);
  await pass(36 * HOUR, table, ROUGHLY);
  expect(await deadline(table)).toBe(START + 10 * HOUR + 10 * DAY);
  expect((await mover.put("/api/me/holiday", { days: 0 })).json.rest).toMatchObject({
    holidayUntil: null,
    holidayDaysLeft: 28,
  });
  await pass(0, table);
  expect(await deadline(table)).toBe(Date.now() + 6 * HOUR);
  expect((await mover.put("/api/me/holiday", { days: 29 })).code).toBe("holiday-too-long");
  await pass(366 * DAY, { id: "none", people: [] });
  expect((await mover.put("/api/me/holiday", { days: 30 })).status).toBe(200);
});

test.each([
  [{ zone: "Atlantis/Main", sleep: null }],
  [{ zone: "UTC", sleep: { from: "21:00", to: "07:01" } }],
  [{ zone: "UTC", sleep: { from: "24:00", to: "07:00" } }],
])("the sleep hours %j are refused", async (body) => {
  const [ana] = await newPeople(1);
  expect((await ana.put("/api/me/sleep", body)).status).toBe(400);
});

test("without a clock, the others may seat a stand-in after seven days", async () => {
  const { table, other, seat } = await waiting(null);
  await pass(7 * DAY - SECOND, table);
  expect((await other.act(table.id, "stand-in", { seat })).code).toBe("too-soon");
  await pass(SECOND, table);
  expect((await other.act(table.id, "stand-in", { seat })).json.seats[seat].presence).toBe(
    "absent",
  );
  await pass(MINUTE, table);
  expect((await other.see(table.id)).log).toMatchObject([{ by: "stand-in" }]);
});

test("a nudge is pushed, once a turn", async () => {
  const { table, other, seat, device } = await waiting(null);
  await pass(0, table);
  expect((await other.see(table.id)).seats.map(({ reachable }) => reachable)).toEqual([
    seat === 0,
    seat === 1,
  ]);
  expect((await other.act(table.id, "nudge", { seat })).json.seats[seat].nudged).toBe(true);
  expect((await other.act(table.id, "nudge", { seat })).code).toBe("already-nudged");
  expect((await other.act(table.id, "nudge", { seat: 1 - seat })).code).toBe("not-awaited");
  await pass(MINUTE, table);
  expect(device.take()).toEqual([`${other.name} is waiting for you. Place a fish.`]);
});

test("a reminder is not held by new sleep hours that its clock would run out in", async () => {
  const { table, mover, device } = await waiting(16 * 3600);
  await mover.put("/api/me/sleep", NIGHTS);
  await pass(15 * HOUR, table);
  expect(device.take()).toEqual([expect.stringContaining("Time is running out")]);
});

test("an alarm is never set for the millisecond in which the last one rang", async () => {
  await runInDurableObject(tableObject("alarm"), async (_, state) => {
    const alarm = new Alarm(state, () => 0);
    await alarm.ring(async () => {});
    expect(await state.storage.getAlarm()).toBe(Date.now() + 1);
    await state.storage.deleteAlarm();
  });
});
