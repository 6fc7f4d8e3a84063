import { runDurableObjectAlarm } from "cloudflare:test";
import { expect, test, vi } from "vitest";
import { Player } from "../../../worker/player/player.ts";
import { paired, signUp } from "../support/api.ts";
import {
  alarmOf,
  DAY,
  MINUTE,
  pass,
  passFor,
  playerObject,
  tableObject,
  useStoppedClock,
} from "../support/clock.ts";
import { newPeople, newTable, seated, storedIn } from "../support/tables.ts";

useStoppedClock();
const FISH = { game: "literature" };

test("a guest who signs in brings every game along, with their notes and chat", async () => {
  const [ana, ben, guest] = await newPeople(3);
  const tables = [];
  for (let n = 0; n < 23; n++) tables.push(await seated([guest, ben]));
  const { id } = tables[0];
  await guest.act(tables[1].id, "resign");
  await guest.act(id, "notes", { text: "he bluffs" });
  await guest.act(id, "chat", { text: "hello" });
  const before = await guest.see(id);
  const device = await paired(ana, guest);
  await pass(MINUTE, { id, people: [guest, ana] });
  expect((await ana.games()).map((game) => game.id).toSorted()).toEqual(
    tables.map((one) => one.id).toSorted(),
  );
  expect(await device.see(id)).toMatchObject({
    you: 0,
    host: 0,
    view: before.view,
    deadlines: before.deadlines,
    seats: [{ name: "Ana" }, {}],
  });
  expect((await ana.get(`/api/games/${id}/talk`)).json).toMatchObject({
    notes: "he bluffs",
    chat: [{ seat: 0 }],
  });
  expect((await guest.get("/api/me")).status).toBe(401);
});

test("where both have a seat, the guest's goes to a bot and nobody is shown its hand", async () => {
  const table = await newTable(4, FISH);
  const [ana, guest] = table.people;
  const [own, socket] = [(await ana.see(table.id)).view.hand, await guest.watch(table.id)];
  const device = await paired(ana, guest);
  expect(await device.see(table.id)).toMatchObject({
    you: 0,
    view: { hand: own },
    seats: [{}, { presence: "absent" }, {}, {}],
  });
  await socket.until(() => socket.closed === 4401);
  expect((await guest.see(table.id)).you).toBe(null);
  expect(await device.games()).toHaveLength(1);
});

test("in a lobby, the guest's seat is freed instead", async () => {
  const [ana, guest] = await newPeople(2);
  const { id } = await seated([guest, ana], { seats: 3 });
  await paired(ana, guest);
  expect(await ana.see(id)).toMatchObject({
    host: 1,
    seats: [{ kind: "free" }, { name: "Ana" }, { kind: "free" }],
  });
});

test("a guest with another device keeps their games there, and one without cannot lose them", async () => {
  const [ana, ben, chi] = await newPeople(3);
  await seated([ben, chi]);
  await paired(ana, await paired(ben));
  expect([(await ben.games()).length, (await ana.games()).length]).toEqual([1, 0]);
  await paired(ana, chi, false);
  expect(await ana.games()).toHaveLength(1);
});

test("a new name reaches the table", async () => {
  const table = await newTable();
  expect((await table.people[0].put("/api/me/name", { name: " " })).status).toBe(400);
  await table.people[0].put("/api/me/name", { name: "Анна" });
  await pass(0, table);
  expect(await table.people[1].games()).toMatchObject([{ others: ["Анна"] }]);
});

test("an export holds the player's games and words, and nobody else's", async () => {
  const table = await newTable();
  const [ana, ben] = table.people;
  for (const one of [ana, ben]) await one.act(table.id, "notes", { text: `${one.name}'s notes` });
  const { json, text } = await ana.get("/api/me/export");
  expect(json).toMatchObject({
    format: 1,
    player: { name: "Ana" },
    next: null,
    tables: [{ notes: "Ana's notes", game: { you: 0 } }],
  });
  expect(text).not.toContain("Ben's notes");
});

test("deleting an account leaves a bot in its seat and its name nowhere", async () => {
  const [gone, ben] = [await signUp("Zebedee"), await signUp("Ben")];
  const [finished, running] = [await seated([gone, ben]), await seated([gone, ben])];
  await gone.act(finished.id, "resign");
  await gone.act(running.id, "chat", { text: "I am Zebedee" });
  expect((await gone.delete("/api/me")).status).toBe(204);
  for (const table of [finished, running]) await pass(MINUTE, table);
  for (const stub of [
    tableObject(finished.id),
    tableObject(running.id),
    playerObject(ben.id),
    playerObject(gone.id),
  ])
    expect(JSON.stringify(await storedIn(stub))).not.toContain("Zebedee");
  await ben.play(running.id, (await ben.see(running.id)).legal[0]);
  await pass(MINUTE, running);
  expect(await ben.see(running.id)).toMatchObject({ host: 1, waitingOn: [1] });
  expect((await ben.act(finished.id, "rematch")).json.seats[0]).toEqual({ kind: "free" });
  await pass(7 * DAY, running);
  expect(await storedIn(playerObject(gone.id))).toEqual({});
});

test("a running clock stops when its guest signs in to an account on holiday", async () => {
  const table = await newTable();
  const { mover } = await table.turn();
  await pass(0, table);
  const account = await signUp("Away");
  await account.put("/api/me/holiday", { days: 10 });
  await paired(account, mover);
  await pass(0, table);
  expect((await account.see(table.id)).deadlines).toEqual([Date.now() + 13 * DAY]);
});

test("deleting an account leaves its name on no seat, even one that it had as a guest", async () => {
  const [ben, ana, guest] = [await signUp("Ben"), await signUp("Ana"), await signUp("Ana")];
  const table = await seated([ben, ana, guest]);
  await pass(0, table);
  await paired(ana, guest);
  await pass(0, table);
  await ana.delete("/api/me");
  await pass(0, table);
  expect(JSON.stringify((await ben.see(table.id)).seats)).not.toContain("Ana");
});

test("an heir who fails is asked again after a growing wait, and then inherits", async () => {
  const [ana, guest] = await newPeople(2);
  await guest.post("/api/me/bots", { name: "Otter" });
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const inherit = vi.spyOn(Player.prototype, "inherit").mockImplementation(() => {
    throw Object.assign(new Error("down"), { stack: "down" });
  });
  await paired(ana, guest);
  const retired = playerObject(guest.id);
  for (const wait of [2000, 4000]) {
    await runDurableObjectAlarm(retired);
    expect(await alarmOf(retired)).toBe(Date.now() + wait);
  }
  inherit.mockRestore();
  logged.mockRestore();
  await passFor(MINUTE, () => [retired]);
  expect((await ana.get("/api/me/export")).json).toMatchObject({
    bots: [{ name: "Otter" }],
    formerIds: [guest.id],
  });
});
