import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, expect, test, vi } from "vitest";
import { app } from "../../../worker/app.ts";
import { TableGate } from "../../../worker/table/gate.ts";
import { call, paired, SITE, stranger } from "../support/api.ts";
import {
  alarmOf,
  DAY,
  MINUTE,
  pass,
  playerObject,
  useStoppedClock,
  tableObject,
} from "../support/clock.ts";
import { usePushService } from "../support/push.ts";
import { newPeople, seated, storedIn } from "../support/tables.ts";

useStoppedClock();
const push = usePushService();

const FISH = { game: "literature", secondsPerMove: 86_400 };
const LIVE = { ...FISH, secondsPerMove: 60 };
const queueObject = ({ game, secondsPerMove } = FISH) =>
  env.QUEUE.getByName(`${game}-${secondsPerMove}`);

const join = async (person, terms = FISH) => (await person.post("/api/me/search", terms)).json;
const searchOf = async (person) => (await person.get("/api/me/search")).json;
const counts = async () =>
  (await stranger.get("/api/queues/literature/waiting")).json.queues.map(({ waiting }) => waiting);

async function ring(after = 0, terms = FISH) {
  vi.setSystemTime(Date.now() + after);
  await evictDurableObject(queueObject(terms));
  await runDurableObjectAlarm(queueObject(terms));
}

/** The queues outlive a test, and so are emptied by letting every place lapse. */
afterEach(async () => {
  for (const terms of [FISH, LIVE]) {
    await counts();
    await ring(3 * DAY, terms);
    expect(await storedIn(queueObject(terms))).toEqual({});
    expect(await alarmOf(queueObject(terms))).toBeNull();
  }
});

async function fullTable() {
  const people = await newPeople(6);
  for (const person of people) await join(person);
  await ring();
  return { id: (await searchOf(people[0])).table, people };
}

async function blocks(blocker, other) {
  const { id } = await seated([blocker, other]);
  expect((await blocker.act(id, "block", { seat: 1 })).status).toBe(200);
}

test("six who wait are counted, seated once at a table without a host, and notified", async () => {
  const people = await newPeople(6);
  const device = await push.subscribe(people[0]);
  for (const [index, person] of people.entries())
    expect(await join(person, { ...FISH, id: "once" })).toMatchObject({ waiting: index + 1 });
  expect(await counts()).toEqual([0, 6, 0]);
  expect((await people[0].get("/api/me")).json.search).toMatchObject(FISH);
  await ring();
  await runInDurableObject(queueObject(), (queue) => queue.alarm());

  const { table: id } = await searchOf(people[0]);
  for (const person of people)
    expect(await join(person, { ...FISH, id: "once" })).toEqual({ status: "seated", table: id });
  expect(await counts()).toEqual([0, 0, 0]);
  await pass(MINUTE, { id, people });
  expect(await people[0].see(id)).toMatchObject({ status: "playing", host: null, strangers: true });
  const home = (await people[0].get("/api/me")).json;
  expect([home.search, home.games.map((game) => game.id)]).toEqual([undefined, [id]]);
  expect(device.take()).toHaveLength(1);
});

test("a player waits in one queue at a time, and can leave it", async () => {
  const [ana] = await newPeople(1);
  await join(ana);
  expect(await join(ana)).toMatchObject({ waiting: 1 });
  expect((await ana.post("/api/me/search", LIVE)).code).toBe("already-searching");
  expect((await ana.get("/api/me/export")).json.search).toMatchObject(FISH);
  expect((await ana.delete("/api/me/search")).json).toEqual({ status: "none" });
  expect(await counts()).toEqual([0, 0, 0]);
});

test("a live place lasts only while its player keeps asking", async () => {
  const [ana, ben] = await newPeople(2);
  for (const person of [ana, ben]) await join(person, LIVE);
  await ring(20_000, LIVE);
  await searchOf(ana);
  vi.setSystemTime(Date.now() + 20_000);
  expect(await counts()).toEqual([1, 0, 0]);
  expect(await searchOf(ben)).toEqual({ status: "none" });
  await runDurableObjectAlarm(playerObject(ben.id));
  expect(JSON.stringify(await storedIn(playerObject(ben.id)))).not.toContain("ticket");
});

test("someone who asks for bots starts at once, even at a live pace", async () => {
  const [ana] = await newPeople(1);
  await join(ana, LIVE);
  await ana.post("/api/me/search/bots");
  await ring(0, LIVE);
  const { status, seats } = await ana.see((await searchOf(ana)).table);
  expect([status, seats.filter(({ kind }) => kind === "bot").length]).toEqual(["playing", 5]);
});

test("a live table plays on without those who leave, are deleted or never answer", async () => {
  const people = await newPeople(6);
  const [ana, leaver, deleted, late] = people;
  for (const person of people) await join(person, LIVE);
  await ring(0, LIVE);
  const { table: id } = await searchOf(ana);
  await ana.act(id, "ready", { ready: true });
  await leaver.act(id, "leave");
  await deleted.delete("/api/me");
  await pass(MINUTE, { id, people });
  await pass(2 * MINUTE, { id, people });

  const { status, seats, you } = await ana.see(id);
  expect([status, seats[you].presence]).toEqual(["playing", "here"]);
  expect(seats.filter(({ kind }) => kind === "bot")).toHaveLength(2);
  expect(seats[(await late.see(id)).you].presence).toBe("absent");
  expect(await leaver.games()).toEqual([]);
});

test("a block made while waiting holds, even once the blocked guest has merged", async () => {
  const [ana, guest, heir, ...others] = await newPeople(7);
  for (const person of [ana, guest, ...others]) await join(person);
  await blocks(ana, guest);
  await paired(heir, guest, true);
  expect(await searchOf(heir)).toMatchObject({ status: "waiting", waiting: 6 });
  await ring();
  expect(await counts()).toEqual([0, 6, 0]);
  await ring(DAY);
  const tables = [(await searchOf(ana)).table, (await searchOf(heir)).table];
  expect(new Set(tables.filter(Boolean)).size).toBe(2);
});

test("two who merge keep one place, and someone deleted keeps none", async () => {
  const [ana, guest, ben] = await newPeople(3);
  for (const person of [ana, guest, ben]) await join(person);
  await paired(ana, guest, true);
  await ben.delete("/api/me");
  expect(await counts()).toEqual([0, 1, 0]);
  const stored = JSON.stringify(await storedIn(queueObject()));
  for (const { id } of [guest, ben]) expect(stored).not.toContain(id);
});

test("a table that fails to open is ordered again, and its people cannot queue twice meanwhile", async () => {
  const [ana] = await newPeople(1);
  await join(ana);
  await ana.post("/api/me/search/bots");
  const open = vi.spyOn(TableGate.prototype, "forServer").mockImplementationOnce(() => {
    throw new Error("The table is down.");
  });
  await ring();
  open.mockRestore();
  expect(await join(ana)).toMatchObject({ status: "waiting" });
  await ring(MINUTE);
  const { table: id } = await searchOf(ana);
  await pass(MINUTE, { id, people: [ana] });
  expect((await ana.games()).map((game) => game.id)).toEqual([id]);
});

test("nobody is seated on holiday", async () => {
  const [ana] = await newPeople(1);
  await join(ana);
  await ana.put("/api/me/holiday", { days: 5 });
  await ring(DAY);
  expect(await searchOf(ana)).toEqual({ status: "none" });
  expect((await ana.post("/api/me/search", FISH)).code).toBe("on-holiday");
});

test("strangers have set phrases until all agree, and again once one takes that back", async () => {
  const { id, people } = await fullTable();
  const [ana, ...others] = people;
  const codes = async () => [
    (await ana.act(id, "chat", { text: "Hi" })).code,
    (await ana.act(id, "conventions", { text: "Hi" })).code,
  ];
  const { chat } = (await ana.act(id, "phrase", { phrase: "goodLuck" })).json;
  expect(chat).toMatchObject([{ phrase: "goodLuck", text: "Good luck!" }]);
  for (const person of others) await person.act(id, "free-chat", { agree: true });
  expect(await codes()).toEqual(["phrases-only", "phrases-only"]);
  expect((await ana.act(id, "free-chat", { agree: true })).json.yetToAgree).toEqual([]);
  expect(await codes()).toEqual([undefined, undefined]);
  await others[0].act(id, "free-chat", { agree: false });
  expect(await codes()).toEqual(["phrases-only", "phrases-only"]);
});

test("a set phrase reaches each reader in their own language", async () => {
  const { id, people } = await fullTable();
  await people[0].act(id, "phrase", { phrase: "hello" });
  const headers = { "Accept-Language": "en-XA" };
  const { json } = await call("GET", `/api/games/${id}/talk`, { token: people[1].token, headers });
  expect(json.chat).toMatchObject([{ phrase: "hello", text: expect.not.stringMatching(/[a-z]/) }]);
});

test("a table with no host is previewed in its players' language", async () => {
  const table = await fullTable();
  for (const person of table.people) await person.put("/api/me/language", { language: "ta" });
  await pass(MINUTE, table);
  expect((await tableObject(table.id).preview()).title).toMatch(/\p{Script=Tamil}/u);
});

test("strangers come to know one another only if both agree to chat freely", async () => {
  const table = await fullTable();
  const [ana, ben, chi] = table.people;
  await pass(MINUTE, table);
  for (const person of [ana, ben]) await person.act(table.id, "free-chat", { agree: true });
  await pass(10 * MINUTE, table);
  const known = async (person) =>
    (await person.get("/api/me/people")).json.people.map(({ name }) => name);
  expect([await known(ana), await known(chi)]).toEqual([["Ben"], []]);
});

test("a rematch of strangers takes no name and no free text", async () => {
  const { id, people } = await fullTable();
  const [ana] = people;
  for (const person of people) await person.act(id, "resign");
  expect((await ana.act(id, "rematch", { name: "Hi" })).code).toBe("phrases-only");
  const next = (await ana.act(id, "rematch")).json.id;
  expect((await ana.act(next, "terms", { from: 0, name: "Hi" })).code).toBe("phrases-only");
  expect((await ana.act(next, "chat", { text: "Hi" })).code).toBe("phrases-only");
});

test("what was written before someone sat down is hidden from them until they agree", async () => {
  const { id, people } = await fullTable();
  const [ana, ben] = people;
  for (const person of people) await person.act(id, "resign");
  const next = (await ana.act(id, "rematch")).json.id;
  const { seats, you } = await ana.see(next);
  for (const seat of seats.keys()) if (seat !== you) await ana.act(next, "remove", { seat });
  await ana.act(next, "free-chat", { agree: true });
  for (const kind of ["chat", "conventions"])
    expect((await ana.act(next, kind, { text: "Unasked" })).status).toBe(200);
  await ben.act(next, "join");
  const { json } = await ben.get(`/api/games/${next}/talk`);
  expect(json).toMatchObject({ chat: [], conventions: ["", ""] });
  const agreed = (await ben.act(next, "free-chat", { agree: true })).json;
  expect(agreed.chat).toMatchObject([{ text: "Unasked" }]);
});

test("an operator can turn open tables off", async () => {
  const ask = (path, init) => app.request(SITE + path, init, { ...env, OPEN_TABLES: "off" });
  expect(await (await ask("/api/queues")).json()).toEqual({ available: false });
  const refused = await ask("/api/me/search", { method: "POST", body: JSON.stringify(FISH) });
  expect([refused.status, (await refused.json()).error.code]).toEqual([404, "no-open-tables"]);
});
