import { expect, test } from "vitest";
import { DAY, HOUR, pass, SECOND, useStoppedClock } from "./support/clock.ts";
import { usePushService } from "./support/push.ts";
import { newPeople, newTable, seated } from "./support/tables.ts";

useStoppedClock();
const push = usePushService();

/** Subscribes a device, and holds its notifications from now, which is noon, until the evening. */
async function asleep(person) {
  await person.put("/api/me/sleep", { zone: "UTC", sleep: { from: "11:00", to: "19:00" } });
  return push.subscribe(person);
}

async function withStandIn() {
  const table = await newTable(3, { secondsPerMove: null });
  const { mover, other } = await table.turn();
  await pass(7 * DAY, table);
  const seat = table.people.indexOf(mover);
  const device = await asleep(mover);
  await other.act(table.id, "stand-in", { seat });
  await pass(5 * SECOND, table);
  return { table, absent: mover, seat, device };
}

const CASES = {
  async "table is full"() {
    const people = await newPeople(2);
    const device = await asleep(people[0]);
    const table = await seated(people, { autoStart: false });
    return { table, device, undo: () => people[1].act(table.id, "leave") };
  },
  async "standing in"() {
    const { table, absent, device } = await withStandIn();
    return { table, device, undo: () => absent.act(table.id, "return") };
  },
  async "take over your seat"() {
    const { table, seat, device } = await withStandIn();
    const host = table.people[(await table.people[0].see(table.id)).host];
    await host.act(table.id, "offer", { seat });
    return { table, device, undo: () => host.act(table.id, "withdraw", { seat }) };
  },
  async "wants a rematch"() {
    const { id: played, people } = await newTable();
    await people[0].act(played, "resign");
    const device = await asleep(people[1]);
    const { id } = (await people[0].act(played, "rematch")).json;
    return { table: { id, people }, device, undo: () => people[1].act(id, "leave") };
  },
};

test.each(Object.keys(CASES))('"%s" waits for a sleeper only while it is true', async (words) => {
  const delivered = [];
  for (const undone of [false, true]) {
    const { table, device, undo } = await CASES[words]();
    await pass(5 * SECOND, table);
    if (undone) expect((await undo()).status).toBeLessThan(300);
    await pass(8 * HOUR, table);
    delivered.push(device.take().some((text) => text.includes(words)));
    await pass(16 * HOUR, table);
  }
  expect(delivered).toEqual([true, false]);
});
