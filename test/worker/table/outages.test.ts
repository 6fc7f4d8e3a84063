import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { stranger } from "../support/api.ts";
import {
  DAY,
  HOUR,
  MINUTE,
  pass,
  playerObject,
  START,
  tableObject,
  useStoppedClock,
} from "../support/clock.ts";
import { usePushService } from "../support/push.ts";
import { newTable, restorePoint } from "../support/tables.ts";

useStoppedClock();
const push = usePushService();

/** Time passes, and no alarm rings. */
const beDown = (span) => vi.setSystemTime(Date.now() + span);

test.each([
  ["its deadline", 11 * HOUR],
  ["its reminder", 9 * HOUR],
])("a clock starts again if the site was down at %s", async (_, span) => {
  const table = await newTable(2, { secondsPerMove: 10 * 3600 });
  const { mover } = await table.turn();
  await pass(0, table);
  beDown(span);
  await pass(MINUTE, table);
  const deadline = START + span + 10 * HOUR;
  expect(await stranger.see(table.id)).toMatchObject({ moveCount: 0, deadlines: [deadline] });
  expect(await mover.games()).toMatchObject([{ deadline }]);
  await pass(10 * HOUR, table);
  expect((await stranger.see(table.id)).log).toMatchObject([{ by: "timeout" }]);
});

test("a visit finds the new deadline, though the platform dropped the alarm", async () => {
  const table = await newTable(2, { secondsPerMove: 3600 });
  await runInDurableObject(tableObject(table.id), (_, { storage }) => storage.deleteAlarm());
  beDown(DAY);
  expect((await stranger.see(table.id)).deadlines).toEqual([START + DAY + HOUR]);
});

test("a lobby outlasts an outage that is longer than its life", async () => {
  const table = await newTable(1, { seats: 2 });
  await pass(0, table);
  beDown(20 * DAY);
  await pass(DAY, table);
  expect((await stranger.see(table.id)).status).toBe("open");
});

test.each([
  ["Exceeded allowed rows written in Durable Objects free tier.", "quota-spent", "43200"],
  ["Durable Object reset because its code was updated.", "updating", "5"],
])("the platform's %j is answered with when to come back", async (text, code, seconds) => {
  const { id } = await newTable();
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const tables = vi.spyOn(env.TABLE, "getByName").mockImplementation(() => {
    throw new Error(text);
  });
  const answer = await stranger.get(`/api/games/${id}`);
  for (const spy of [log, tables]) spy.mockRestore();
  expect([answer.status, answer.code, answer.headers.get("Retry-After")]).toEqual([
    503,
    code,
    seconds,
  ]);
  if (code === "quota-spent") expect(answer.text).toContain("resumes at 00:00 UTC, in 12 hours");
});

test("a list that was restored behind its table catches up when its player next looks", async () => {
  const table = await newTable(2, { secondsPerMove: null });
  await pass(MINUTE, table);
  const { other } = await table.turn();
  const restore = await restorePoint(() => playerObject(other.id));
  await table.step();
  await pass(DAY + MINUTE, table);
  await restore();
  expect(await other.games()).toMatchObject([{ yourMove: false }]);
  await pass(0, table);
  expect(await other.games()).toMatchObject([{ yourMove: true }]);
});

test("a table that was restored behind its lists is believed, and notifies again", async () => {
  const table = await newTable(2, { secondsPerMove: null });
  await pass(MINUTE, table);
  const { other } = await table.turn();
  const restore = await restorePoint(() => tableObject(table.id));
  for (let n = 0; n < 4; n++) {
    await table.step();
    await pass(MINUTE, table);
  }
  await restore();
  const device = await push.subscribe(other);
  await table.step();
  await pass(MINUTE, table);
  expect(await other.games()).toMatchObject([{ yourMove: true }]);
  expect(device.take()).toHaveLength(1);
});

test("a game whose table is gone leaves the list", async () => {
  const table = await newTable(2, { secondsPerMove: null });
  await pass(DAY + MINUTE, table);
  await runInDurableObject(tableObject(table.id), (_, { storage }) => storage.deleteAll());
  await evictDurableObject(tableObject(table.id));
  expect(await table.people[0].games()).toHaveLength(1);
  await pass(0, table);
  expect(await table.people[0].games()).toEqual([]);
});
