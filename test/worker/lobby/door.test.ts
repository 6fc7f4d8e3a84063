import { expect, test } from "vitest";
import { paired, signUp, stranger } from "../support/api.ts";
import { MINUTE, pass, tableObject, useStoppedClock } from "../support/clock.ts";
import { usePushService } from "../support/push.ts";
import { newPeople, newTable, seated, storedIn } from "../support/tables.ts";

useStoppedClock();
const push = usePushService();

test("a ready check sends for the host, and the alarm ends a stale answer", async () => {
  const people = await newPeople(2);
  const [ana, ben] = people;
  const device = await push.subscribe(ana);
  const { id } = await seated(people, { seats: 2, secondsPerMove: 30, readyCheck: true });
  await pass(3 * MINUTE, { id, people });
  expect(device.take()).toEqual(["Every seat is taken. Open the game and say that you are ready."]);
  expect((await ana.act(id, "ready")).json.ready.seats).toEqual([0]);
  expect((await ben.act(id, "ready")).json.status).toBe("playing");
});

test("someone kept out stays out after signing in, until their account is deleted", async () => {
  const { id, people } = await newTable(2, { seats: 3 });
  const [ana, guest] = people;
  const account = await signUp("Zebedee");
  const table = { id, people: [...people, account] };
  await ana.act(id, "remove", { seat: 1, keepOut: true });
  await pass(MINUTE, table);
  await paired(account, guest);
  await pass(MINUTE, table);
  expect(await account.act(id, "join")).toMatchObject({ status: 403, code: "kept-out" });
  expect((await account.get("/api/me/export")).json.tables[0].game.keptOut).toBe(true);
  await account.delete("/api/me");
  await pass(MINUTE, table);
  expect(JSON.stringify(await storedIn(tableObject(id)))).not.toMatch(
    new RegExp(`Zebedee|${account.id}`),
  );
});

test("a visitor's socket follows their own request, and nobody else's does", async () => {
  const { id } = await newTable(2);
  const eve = await signUp("Eve");
  const lines = [await eve.watch(id), await stranger.watch(id)];
  await eve.act(id, "ask-seat");
  for (const line of lines) await line.flush();
  expect(lines.map(({ scene }) => scene.yourRequest)).toEqual([{ key: null }, undefined]);
});

test("a request for a seat is on its asker's list until it is withdrawn or the game ends", async () => {
  const { id, people } = await newTable(2, { seats: 2, autoStart: false });
  const [ana, ben] = people;
  const eve = await signUp("Eve");
  async function listAfter(person, action) {
    await person.act(id, action);
    await pass(MINUTE, { id, people: [...people, eve] });
    return eve.games();
  }
  expect(await listAfter(eve, "ask-seat")).toMatchObject([{ id, request: "waiting" }]);
  expect(await listAfter(eve, "unask-seat")).toEqual([]);
  await listAfter(eve, "ask-seat");
  expect(await listAfter(ben, "leave")).toMatchObject([{ request: "seat-free" }]);
  await listAfter(ben, "join");
  expect(await listAfter(ana, "start")).toMatchObject([{ status: "playing", request: "waiting" }]);
  expect(await listAfter(ben, "resign")).toEqual([]);
});

test("a request for a seat is answered by a push, exported, and deleted with its account", async () => {
  const { id, people } = await newTable(2, { seats: 2, autoStart: false });
  const eve = await signUp("Eve");
  const table = { id, people: [...people, eve] };
  const device = await push.subscribe(eve);
  await eve.act(id, "ask-seat");
  await people[1].act(id, "leave");
  await pass(MINUTE, table);
  expect(device.take()).toEqual([
    "A seat is free at the table where you asked for one. The first to come has it.",
  ]);
  expect((await eve.get("/api/me/export")).json.tables[0].game.yourRequest).toEqual({ key: null });
  await eve.delete("/api/me");
  await pass(MINUTE, table);
  expect(JSON.stringify(await storedIn(tableObject(id)))).not.toContain(eve.id);
});
