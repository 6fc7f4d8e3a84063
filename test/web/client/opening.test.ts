import { expect, test } from "vitest";
import type { Home } from "../../../shared/protocol/snapshot.ts";
import { createCopies } from "../../../web/client/table/copies.ts";
import { fetchAhead, withTurn } from "../../../web/client/table/fetch-ahead.ts";
import { createHttp } from "../../../web/client/http.ts";
import { followIdentity } from "../../../web/client/identity.ts";
import { wholeTable } from "../../../web/client/records.ts";
import { createScope } from "../../../web/client/scope.ts";
import { savedTable } from "../../../web/client/table/copy.ts";
import { Device, pass, RULEBOOK } from "./device.ts";
import { GAME } from "./server.ts";

/** A device that saw the game, and has since missed two moves. */
async function returning() {
  const device = new Device();
  (await device.openGame()).close();
  device.server.moves.push("first", "second");
  device.server.requests.length = 0;
  return device;
}

/** Loads the game's own address, as a notification's tap does. */
async function tap(device: Device) {
  const client = followIdentity(createScope(device.platform()), () => undefined)();
  const table = client.openTable(GAME);
  table.forgetBy(RULEBOOK);
  await pass();
  return table;
}

function push(device: Device, isStillTheirs = () => true) {
  const platform = device.platform();
  return fetchAhead({ ...platform, ...createHttp(platform), isStillTheirs }, "ana", GAME);
}

const routes = ({ server }: Device) => server.requests.map(({ route }) => route);
const sockets = ({ server }: Device) => [...server.sockets].map(({ path }) => path.split("/")[2]);

test("one socket brings a returning player the board, the catch-up, the talk and advice", async () => {
  const device = await returning();
  device.server.talk.notes = "mine";
  const table = await tap(device);
  expect(table.missed.catchUp()).toMatchObject({ from: 0, to: 2 });
  expect([table.link(), table.talk.notes.saved()]).toEqual(["live", "mine"]);
  const advice = table.advice();
  await pass(1500);
  expect(await advice).toEqual({ suggestion: "by socket" });
  await pass(10_000);
  expect([routes(device), sockets(device)]).toEqual([["GET me"], ["games"]]);
});

test("a game that answers before the device knows its player is kept once it does", async () => {
  const device = new Device();
  const answer = device.server.fetch.bind(device.server);
  const list = Promise.withResolvers<void>();
  device.server.fetch = async (path, init) => {
    if (path.startsWith("/api/me")) await list.promise;
    return answer(path, init);
  };
  expect((await tap(device)).link()).toBe("live");
  list.resolve();
  await pass();
  expect([...device.tables.keys()]).toEqual([`ana/${GAME}`]);
});

test.each(["stays", "leaves"])("the list goes live once the player %s", async (deed) => {
  const device = await returning();
  const table = await tap(device);
  if (deed === "leaves") table.close();
  await pass(deed === "stays" ? 60_000 : 0);
  expect(sockets(device)).toContain("me");
});

test("what an older table's socket does not bring is fetched", async () => {
  const device = await returning();
  device.server.old = true;
  device.server.talk.notes = "mine";
  const table = await tap(device);
  expect([table.missed.catchUp()?.to, table.talk.notes.saved()]).toEqual([2, "mine"]);
  const advice = table.advice();
  await pass(1500);
  expect(await advice).toEqual({ suggestion: "by request" });
});

test("a network that lets no socket through still shows the current board", async () => {
  const device = await returning();
  device.server.connect = () => ({ send: () => false, close: () => undefined });
  const table = await tap(device);
  await pass(1500);
  expect([table.news()?.scene.moveCount, table.lastSeenAt()]).toEqual([2, null]);
  expect(table.talk.view()).not.toBeNull();
});

test("a game fetched ahead shows before any answer, is not taken as watched, and owns up if none comes", async () => {
  const device = await returning();
  await push(device);
  expect(device.items.get(`seen:${GAME}`)).toBe("0");
  device.server.network = "hung";
  const table = await tap(device);
  expect([table.news()?.scene.moveCount, table.lastSeenAt()]).toEqual([2, null]);
  expect(table.missed.catchUp()).toMatchObject({ from: 0, to: 2 });
  await pass(1500);
  expect(table.lastSeenAt()).not.toBeNull();
});

test("a copy that others can move on waits for the server", async () => {
  const device = await returning();
  device.server.moves.push("third");
  await push(device);
  device.server.network = "hung";
  expect((await tap(device)).news()).toBeNull();
});

test.each(["its clock ran out", "a later push could not fetch"])(
  "a game fetched ahead waits for the server if %s",
  async (cause) => {
    const device = await returning();
    if (cause === "its clock ran out") device.server.deadline = Date.now() - 1;
    await push(device);
    device.server.network = "down";
    if (cause === "a later push could not fetch") await push(device);
    device.server.network = "hung";
    expect((await tap(device)).news()).toBeNull();
  },
);

test("a page that slept on its game wakes to what the push fetched, with no network", async () => {
  const device = new Device();
  const { table } = await device.openGame();
  device.server.moves.push("first", "second");
  await push(device);
  device.server.network = "hung";
  await device.fire("wake");
  expect([table.news()?.scene.moveCount, table.missed.catchUp()?.to]).toEqual([2, 2]);
});

test("a restored table replaces a copy that was fetched ahead of it", async () => {
  const device = await returning();
  await push(device);
  device.server.moves.length = 0;
  expect((await tap(device)).news()).toMatchObject({ scene: { moveCount: 0 }, log: [] });
});

test("a copy from before a restore does not hide a turn from the list", async () => {
  const device = await returning();
  device.server.moves.push("third");
  await push(device);
  device.server.moves.pop();
  await pass(1);
  const client = (await device.openTab()).client();
  const { games } = client.home()!;
  const copies = createCopies(client);
  await copies.follow(games, false);
  await pass();
  expect(copies.standing(games[0])).toBe("current");
});

test("fetching ahead carries no line of an older copy over", async () => {
  const device = await returning();
  device.tables.set(`ana/${GAME}`, { scene: { rev: 0 }, log: [{ n: "forgotten" }] });
  await push(device);
  expect(device.tables.get(`ana/${GAME}`)).toMatchObject({ log: [{ n: 0 }, { n: 1 }] });
});

test.each([0, 1])("a sign-out during a fetch ahead leaves nothing (after %i checks)", async (n) => {
  const device = await returning();
  device.tables.clear();
  await push(device, () => n-- > 0);
  expect(device.tables.size).toBe(0);
});

test("a list fetches a game that is behind it once, and knows one that has moved on", async () => {
  const device = await returning();
  const client = (await device.openTab()).client();
  const { games } = client.home()!;
  const copies = createCopies(client);
  const after = async (stale: boolean) => {
    await copies.follow(games, stale);
    await pass();
    return copies.standing(games[0]);
  };
  expect([await after(true), await after(false), await after(false)]).toEqual([
    "behind",
    "current",
    "current",
  ]);
  expect(device.server.sent("GET table")).toHaveLength(1);
  device.server.moves.push("third");
  await push(device);
  expect(await after(true)).toBe("moved-on");
});

test.each([
  ["older than the move takes the turn", 1, { awaited: "move", turn: 2, deadline: 9e12 }],
  ["as new as the move is left alone", 5, { awaited: null, updatedAt: 5 }],
])("after a push, a kept row that is %s", async (_, updatedAt, expected) => {
  const device = await returning();
  device.server.deadline = 9e12;
  await push(device);
  const copy = (await savedTable(device.platform(), "ana", GAME))!;
  const log = copy.log.map((line) => ({ ...line, at: 5 }));
  const home = { games: [{ id: GAME, status: "playing", awaited: null, updatedAt }] } as Home;
  expect(withTurn(home, { ...copy, log }).games).toMatchObject([expected]);
  expect(withTurn(home, { ...copy, log, ahead: false })).toBe(home);
});

test("a review does not wait out a silent network if the device has the finished game", async () => {
  const device = await returning();
  const client = (await device.openTab()).client();
  const record = { moves: [] };
  device.tables.set(`ana/${GAME}`, { scene: device.server.scene(), log: [], record });
  device.server.network = "hung";
  const table = wholeTable(client, GAME);
  await pass(1500);
  expect(await table).toMatchObject({ ok: true, value: { record } });
});
