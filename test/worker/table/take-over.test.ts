import { expect, test } from "vitest";
import { signUp, stranger } from "../support/api.ts";
import { DAY, pass, useStoppedClock } from "../support/clock.ts";
import { usePushService } from "../support/push.ts";
import { newTable } from "../support/tables.ts";

useStoppedClock();
const push = usePushService();

/** A table of three at which a bot stands in for seat 1, and the host has offered that seat. */
async function offered() {
  const table = await newTable(3, { secondsPerMove: null });
  const [host, owner, third] = table.people;
  while ((await table.turn()).mover !== owner) await table.step();
  expect((await host.act(table.id, "offer", { seat: 1 })).code).toBe("not-absent");
  await pass(7 * DAY, table);
  await host.act(table.id, "stand-in", { seat: 1 });
  await pass(0, table);
  const devices = [await push.subscribe(owner), await push.subscribe(third)];
  expect((await third.act(table.id, "offer", { seat: 1 })).code).toBe("not-host");
  const [{ key }] = (await host.act(table.id, "offer", { seat: 1 })).json.offers;
  await pass(0, table);
  return { table, id: table.id, host, owner, third, key, devices };
}

test("the table is told of an offer, and only the host gets its key", async () => {
  const { id, owner, third, key, devices } = await offered();
  expect(devices.map((device) => device.take())).toEqual([
    [expect.stringContaining("take over your seat")],
    [expect.stringContaining("take over Ben's seat")],
  ]);
  for (const viewer of [owner, third, stranger]) {
    const snapshot = await viewer.see(id);
    expect(snapshot.seats[1].offered).toBe(true);
    expect(JSON.stringify(snapshot)).not.toContain(key);
  }
});

test("a newcomer takes the seat, once, and nobody seated can", async () => {
  const { table, id, host, owner, third, key, devices } = await offered();
  for (const one of [host, third])
    expect((await one.act(id, "take-over", { key })).code).toBe("already-seated");
  const [dev, eli] = [await signUp("Dev"), await signUp("Eli")];
  const { json } = await dev.act(id, "take-over", { key });
  expect(json).toMatchObject({
    you: 1,
    seats: [{}, { name: "Dev", presence: "here", offered: false }, {}],
  });
  expect((await eli.act(id, "take-over", { key })).code).toBe("offer-gone");
  await pass(0, table);
  expect([(await owner.see(id)).you, await owner.games()]).toEqual([null, []]);
  expect(devices[0].take().at(-1)).toContain("taken over your seat");
});

test("someone whose seat was taken over cannot take another", async () => {
  const { table, id, host, owner, key } = await offered();
  const dev = await signUp("Dev");
  await dev.act(id, "take-over", { key });
  await dev.play(id, (await dev.see(id)).legal[0]);
  await pass(7 * DAY, table);
  await host.act(id, "stand-in", { seat: 2 });
  const [offer] = (await host.act(id, "offer", { seat: 2 })).json.offers;
  expect((await owner.act(id, "take-over", offer)).code).toBe("already-seated");
});

test.each(["withdraw", "return"])("the owner cancels an offer by %s", async (action) => {
  const { id, owner, third, key } = await offered();
  expect((await third.act(id, "withdraw", { seat: 1 })).status).toBe(403);
  await owner.act(id, action, { seat: 1 });
  expect((await (await signUp("Dev")).act(id, "take-over", { key })).code).toBe("offer-gone");
});

test("when a bot stands in for the host, someone who is there can offer the host's seat", async () => {
  const table = await newTable(2, { secondsPerMove: null });
  const [host, guest] = table.people;
  if ((await table.turn()).mover !== host) await table.step();
  await pass(7 * DAY, table);
  await guest.act(table.id, "stand-in", { seat: 0 });
  expect((await guest.act(table.id, "offer", { seat: 0 })).json.offers).toHaveLength(1);
});
