import { runInDurableObject } from "cloudflare:test";
import { expect, test, vi } from "vitest";
import { isPushService } from "../../../worker/push/delivery.ts";
import { SITE } from "../support/api.ts";
import {
  HOUR,
  MINUTE,
  pass,
  playerObject,
  SECOND,
  tableObject,
  useStoppedClock,
} from "../support/clock.ts";
import { usePushService } from "../support/push.ts";
import { newPeople, newTable, seated, untilContest } from "../support/tables.ts";

useStoppedClock();
const push = usePushService();
const answering = (status, headers) => () => new Response(null, { status, headers });

/** A game in which `other`, who has a device, is about to be given the turn. */
async function aboutToMove(origin) {
  const table = await newTable();
  await pass(MINUTE, table);
  const { mover, other } = await table.turn();
  const device = await push.subscribe(other, origin);
  await pass(0, table);
  return { table, mover, other, device };
}

test("a turn is pushed with what happened, what is wanted, a link and the badge", async () => {
  const table = await newTable();
  const { attacker, defender } = await untilContest(table);
  const [theirs, own] = [await push.subscribe(defender), await push.subscribe(attacker)];
  await pass(SECOND, table);
  const [{ notification, headers, web_push, app_badge }] = theirs.received;
  expect(notification.body).toMatch(
    new RegExp(`^${attacker.name} attacks your .*\\. Choose a card\\.$`),
  );
  expect(notification).toMatchObject({ navigate: `${SITE}/g/${table.id}`, tag: table.id });
  expect([web_push, app_badge]).toEqual([8030, 1]);
  expect(Object.fromEntries(headers)).toMatchObject({
    urgency: "high",
    "content-encoding": "aes128gcm",
  });
  expect(own.take()).toEqual([]);
});

test("the start and the end are pushed", async () => {
  const people = await newPeople(2);
  const device = await push.subscribe(people[0]);
  const table = await seated(people);
  await pass(SECOND, table);
  expect(device.take()).toEqual([expect.stringContaining("has begun")]);
  await table.finish();
  await pass(SECOND, table);
  expect(device.take()).toEqual([expect.stringMatching(/^The game is over\. .*(win|draw)/)]);
  expect(await people[0].games()).toMatchObject([{ status: "over", yourMove: false }]);
});

test.each([
  ["leaves", 1],
  ["sees the board", 0],
])("a player who begins a game, moves first and %s gets %i pushes", async (then, pushes) => {
  const people = await newPeople(2);
  const device = await push.subscribe(people[1]);
  let table = await seated(people);
  while ((await table.turn()).mover !== people[1]) table = await seated(people);
  expect((await people[1].games())[0]).toMatchObject({ id: table.id, yourMove: true });
  await pass(20 * SECOND, table);
  expect(device.take()).toEqual([]);
  if (then === "sees the board") {
    const line = await people[1].watch(table.id);
    line.send({ type: "seen", rev: line.scene.rev });
    await line.flush();
  }
  await pass(MINUTE, table, { evict: true });
  expect(device.take()).toHaveLength(pushes);
});

test("a forgotten open tab does not suppress a push", async () => {
  const { table, other, device } = await aboutToMove();
  await other.watch(table.id);
  await table.step();
  await pass(SECOND, table);
  expect(device.take()).toEqual([]);
  await pass(4 * SECOND, table);
  expect(device.take()).toHaveLength(1);
});

test.each(["stays open", "closes"])(
  "a page that showed the turn and %s gets no push",
  async (then) => {
    const { table, other, device } = await aboutToMove();
    const line = await other.watch(table.id);
    line.send({ type: "seen", rev: (await table.step()).rev });
    await line.flush();
    if (then === "closes") await line.close();
    await pass(MINUTE, table, { evict: true });
    expect(device.take()).toEqual([]);
    expect(await other.games()).toMatchObject([{ yourMove: true }]);
  },
);

test("only the socket of a player who is owed a notice is asked to acknowledge", async () => {
  const { table, mover, other } = await aboutToMove();
  const lines = [await mover.watch(table.id), await other.watch(table.id)];
  await table.step();
  for (const line of lines) await line.flush();
  expect(lines.map((line) => line.messages.at(-1).notice)).toEqual([undefined, true]);
});

test("a connected mover's list is brought up to date with the other player's push", async () => {
  const { table, mover, device } = await aboutToMove();
  await mover.watch(table.id);
  await table.step();
  await pass(0, table);
  expect(device.take()).toHaveLength(1);
  expect(await mover.games()).toMatchObject([{ yourMove: false }]);
});

test("acknowledging the future acknowledges nothing", async () => {
  const { table, other, device } = await aboutToMove();
  const line = await other.watch(table.id);
  line.send({ type: "seen", rev: 1e6 });
  await line.flush();
  await table.step();
  await pass(MINUTE, table);
  expect(device.take()).toHaveLength(1);
});

test("a failed push is retried within ten seconds, once, though objects restart", async () => {
  const { table, device } = await aboutToMove();
  device.answer = answering(503);
  await table.step();
  await pass(SECOND, table);
  device.answer = answering(201);
  await pass(9 * SECOND, table, { evict: true, twice: true });
  expect([device.tries.length, device.take().length]).toEqual([2, 1]);
});

test.each([["120"], [new Date(Date.UTC(2090, 0, 10, 12, 3)).toUTCString()]])(
  "Retry-After: %s is honoured",
  async (after) => {
    const { table, device } = await aboutToMove();
    device.answer = () =>
      answering(device.tries.length > 1 ? 201 : 429, { "Retry-After": after })();
    await table.step();
    await pass(2.5 * MINUTE, table);
    expect(device.tries.map(({ at }) => at - device.tries[0].at)).toEqual([0, 2 * MINUTE]);
  },
);

test("retries stop once the player has moved", async () => {
  const { table, device } = await aboutToMove();
  device.answer = () => Promise.reject(new Error("No answer"));
  await table.step();
  await pass(SECOND, table);
  await table.step();
  await pass(HOUR, table);
  expect(device.tries).toHaveLength(1);
});

test.each([
  [404, 1],
  [410, 1],
  [400, 2],
  [403, 2],
  [413, 2],
  [301, 2],
])("after a %i, two turns make %i tries in all", async (status, tries) => {
  const { table, device } = await aboutToMove();
  device.answer = answering(status);
  for (let moves = 0; moves < 3; moves++) {
    await table.step();
    await pass(HOUR, table);
  }
  expect(device.tries.map(({ redirect }) => redirect)).toEqual(Array(tries).fill("manual"));
});

async function failNextSave(object) {
  vi.spyOn(console, "error").mockImplementation(() => {});
  await runInDurableObject(object, (_, { storage }) => {
    vi.spyOn(storage, "transactionSync").mockImplementationOnce(() => {
      throw new Error("Storage is away");
    });
  });
}

test("news that does not reach the player's object is sent again", async () => {
  const { table, other, device } = await aboutToMove();
  await failNextSave(playerObject(other.id));
  await table.step();
  await pass(SECOND, table);
  expect(device.take()).toEqual([]);
  await pass(9 * SECOND, table);
  expect(device.take()).toHaveLength(1);
});

test("a new name that a quiet table failed to take is sent again", async () => {
  const { table, mover, other } = await aboutToMove();
  await failNextSave(tableObject(table.id));
  const names = async () => (await mover.see(table.id)).seats.map(({ name }) => name);
  await other.put("/api/me/name", { name: "Zoe" });
  await pass(SECOND, table);
  expect(await names()).not.toContain("Zoe");
  await pass(9 * SECOND, table);
  expect(await names()).toContain("Zoe");
});

test.each([
  ["https://web.push.apple.com", null],
  ["https://fcm.googleapis.com", null],
  ["https://updates.push.services.mozilla.com", expect.stringMatching(/^[\da-f]{32}$/)],
])("a push to %s has no topic, or one that hides the game", async (origin, topic) => {
  const { table, device } = await aboutToMove(origin);
  await table.step();
  await pass(SECOND, table);
  expect(device.received[0].headers.get("Topic")).toEqual(topic);
});

test("a subscription with a foreign address or unusable keys is refused", async () => {
  const [ana] = await newPeople(1);
  const { subscription } = await push.newDevice();
  const keys = { ...subscription.keys, p256dh: "B".repeat(87) };
  expect(
    (await ana.put("/api/me/push", { ...subscription, endpoint: "https://other.test/x" })).code,
  ).toBe("bad-endpoint");
  expect((await ana.put("/api/me/push", { ...subscription, keys })).status).toBe(400);
});

test.each([
  ["https://fcm.googleapis.com/fcm/send/x", true],
  ["https://wns2.notify.windows.com/w/", true],
  ["http://127.0.0.1:9000/x", true],
  ["http://127.0.0.1:9001/x", false],
  ["http://fcm.googleapis.com/x", false],
  ["https://fcm.googleapis.com:8443/x", false],
  ["https://fcm.googleapis.com.other.test/x", false],
  ["https://fcm.googleapis.com@other.test/x", false],
  ["https://notpush.apple.com/x", false],
  ["file:///x", false],
])("%s as a push address: %s", (address, allowed) => {
  expect(isPushService(address, "https://push.test, http://127.0.0.1:9000/")).toBe(allowed);
});
