import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { expect, test, vi } from "vitest";
import { connect, paired, signUp } from "./support/api.ts";
import { DAY, MINUTE, pass, playerObject, tableObject, useStoppedClock } from "./support/clock.ts";
import { usePushService } from "./support/push.ts";
import { newPeople, newTable, seated, storedIn } from "./support/tables.ts";

useStoppedClock();
const push = usePushService();

test("the list can be asked for with only the latest finished games", async () => {
  const people = await newPeople(2);
  const [ana] = people;
  const ids = [];
  for (let n = 0; n < 4; n++) {
    const table = await seated(people);
    if (n > 0) await ana.act(table.id, "resign");
    await pass(MINUTE, table);
    ids.push(table.id);
  }
  for (const { json } of [
    await ana.get("/api/me?finished=2"),
    await ana.put("/api/me/holiday?finished=2", { days: 0 }),
    await ana.put("/api/me/sleep?finished=2", { zone: "UTC", sleep: null }),
  ]) {
    expect(json.games.map(({ id }) => id)).toEqual([ids[0], ids[3], ids[2]]);
    expect(json.moreFinished).toBeTruthy();
  }
  expect((await ana.get("/api/me?finished=0")).json.games).toHaveLength(1);
  expect((await ana.get("/api/me?finished=3")).json.moreFinished).toBeFalsy();
  expect(await ana.games()).toHaveLength(4);
});

test("the talk can be asked for with only the latest lines", async () => {
  const { id, people } = await newTable();
  const [ana] = people;
  for (const text of ["one", "two", "three"]) await ana.act(id, "chat", { text });
  const lines = ({ json }) => json.chat.map(({ text }) => text);
  expect(lines(await ana.get(`/api/games/${id}/talk?lines=2`))).toEqual(["two", "three"]);
  expect(lines(await ana.act(id, "notes?lines=0", { text: "a" }))).toEqual([]);
  expect(lines(await ana.act(id, "chat?lines=1", { text: "four" }))).toEqual(["four"]);
  expect(lines(await ana.act(id, "notes", { text: "b" }))).toHaveLength(4);
});

test.each([
  ["chat", 500],
  ["notes", 2000],
])("%s holds %i characters as a reader counts them", async (action, limit) => {
  const { id, people } = await newTable();
  const send = async (count) =>
    (await people[0].act(id, action, { text: "🐟".repeat(count) })).status;
  expect([await send(limit), await send(limit + 1)]).toEqual([200, 400]);
});

test("notes that a merge joins can still be saved", async () => {
  const table = await newTable(3);
  const [ana, guest] = table.people;
  await ana.act(table.id, "notes", { text: "a".repeat(1500) });
  await guest.act(table.id, "notes", { text: "🐟".repeat(900) });
  await paired(ana, guest);
  const { notes } = (await ana.get(`/api/games/${table.id}/talk`)).json;
  expect(notes).toMatch(/^a{1500}\n🐟+$/u);
  expect((await ana.act(table.id, "notes", { text: notes })).status).toBe(200);
});

test.each(["table", "list"])(
  "one socket too many at a %s closes the oldest, even after hibernation",
  async (where) => {
    const { id, people } = await newTable();
    const [ana] = people;
    const open = () =>
      where === "table" ? ana.watch(id) : connect("/api/me/live", ana.token, { greeted: false });
    const sockets = [];
    for (let n = 0; n < 20; n++) sockets.push(await open());
    await evictDurableObject(where === "table" ? tableObject(id) : playerObject(ana.id));
    await open();
    await Promise.any(sockets.map((socket) => socket.until(() => socket.closed)));
    expect(sockets.findIndex(({ closed }) => closed === 4429)).toBe(0);
  },
);

/** Gives `player` this many more games, each of which owes them word that it has begun. */
async function begin(count, player, other) {
  for (let n = 0; n < count; n++) await pass(0, await seated([player, other]));
}

test("held notifications take no more room for having more devices to go to", async () => {
  async function growthWith(count) {
    const [ana, ben] = await newPeople(2);
    const devices = [];
    for (let n = 0; n < count; n++) devices.push(await push.subscribe(await paired(ana)));
    await ana.put("/api/me/holiday", { days: 1 });
    const size = async () => JSON.stringify(await storedIn(playerObject(ana.id))).length;
    const before = await size();
    await begin(3, ana, ben);
    const growth = (await size()) - before;
    await pass(DAY + MINUTE, { id: "none", people: [ana] });
    expect(devices.map((device) => device.take().length)).toEqual(Array(count).fill(3));
    return growth;
  }
  expect(await growthWith(8)).toBeLessThan(1.5 * (await growthWith(1)));
});

test("a push reads no more rows for a player with many finished games", async () => {
  async function rowsWith(count) {
    const [ana, ben] = await newPeople(2);
    const device = await push.subscribe(ana);
    for (let n = 0; n < count; n++) {
      const finished = await seated([ana, ben]);
      await ana.act(finished.id, "resign");
      await pass(MINUTE, finished);
    }
    device.take();
    const table = await seated([ana, ben]);
    let exec;
    await runInDurableObject(playerObject(ana.id), (_, { storage }) => {
      exec = vi.spyOn(storage.sql, "exec");
    });
    await pass(0, table);
    expect(device.take()).toHaveLength(1);
    return runInDurableObject(playerObject(ana.id), () =>
      exec.mock.results.reduce((rows, { value }) => rows + value.rowsRead, 0),
    );
  }
  expect(await rowsWith(12)).toBeLessThanOrEqual((await rowsWith(1)) + 2);
});

test("an export of seventy full chats is whole", async () => {
  const ana = await signUp("Ana");
  for (let n = 0; n < 70; n++) {
    const { id } = await seated([ana], { seats: 2 });
    await ana.act(id, "chat", { text: "魚".repeat(500) });
    // Typing 35,000 lines would take minutes, so the first of each table is copied.
    await runInDurableObject(tableObject(id), (_, { storage: { sql } }) => {
      const talk = JSON.parse(sql.exec("SELECT json FROM talk").one().json);
      const chat = Array.from({ length: 500 }, (__, line) => ({ ...talk.chat[0], n: line }));
      sql.exec("UPDATE talk SET json = ?", JSON.stringify({ ...talk, chat }));
    });
    await evictDurableObject(tableObject(id));
  }
  const { status, json } = await ana.get("/api/me/export");
  expect(status).toBe(200);
  expect(json.tables.map(({ chat }) => chat.length)).toEqual(Array(70).fill(500));
});
