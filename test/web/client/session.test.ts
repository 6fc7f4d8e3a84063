import { expect, test } from "vitest";
import { TOO_MANY_SOCKETS } from "../../../shared/protocol/close-codes.ts";
import { Device, pass } from "./device.ts";
import { postRecovery } from "../../../web/client/account.ts";
import { GAME } from "./server.ts";

const DAY = 24 * 3_600_000;

test("signing out ends the client in every tab, and keeps only the device's own items", async () => {
  const device = new Device();
  device.items.set("device:sound", "on");
  const [first, second] = [await device.openGame(), await device.openGame()];
  const before = second.client();
  second.table.talk.notes.write("secret");
  device.server.player = null;
  await first.client().switchPlayer();
  await pass(60_000);
  expect(second.client()).not.toBe(before);
  expect([first, second].map((tab) => tab.client().session().phase)).toEqual([
    "newcomer",
    "newcomer",
  ]);
  expect([device.everythingKept(), device.server.sockets.size]).toEqual([["device:sound"], 0]);
});

test("a device signed out from another forgets its player, and looks without its cookie", async () => {
  const device = new Device();
  const { client } = await device.openGame();
  device.server.player = null;
  await device.fire("wake");
  expect(device.everythingKept()).toEqual([]);
  client().openTable(GAME);
  expect(device.server.sent("GET table").at(-1)?.init.credentials).toBe("omit");
});

test("a newcomer keeps their client on signing up, and is not made without cookies", async () => {
  const device = Object.assign(new Device(), { cookies: false });
  device.server.player = null;
  const { client } = await device.openTab();
  const before = client();
  expect(await before.signUp("Ana")).toMatchObject({ code: "no-cookies" });
  expect([before.session().phase, device.server.sent("POST me")]).toEqual(["newcomer", []]);
  device.cookies = true;
  await before.signUp("Ana");
  expect(client()).toBe(before);
  expect(before.player()?.id).toBe("newcomer");
});

test.each(["down", "hung"] as const)(
  "with the network %s, what the first release kept opens",
  async (network) => {
    const device = new Device();
    const { server } = device;
    const seats = ["Ana", "Ben"].map((name) => ({ kind: "person", name, presence: "here" }));
    device.items.set("player", "ana");
    device.homes.set("ana", { ...server.home(), games: [{ id: GAME, yourMove: true }] });
    device.tables.set(`ana/${GAME}`, { scene: { ...server.scene(), seats }, log: [], at: 7 });
    server.network = network;
    const { client, table } = await device.openGame();
    await pass(1500);
    expect(client().session()).toMatchObject({
      stale: true,
      home: { games: [{ awaited: "move" }] },
    });
    expect(table.news()?.scene).toMatchObject({ outcome: null, seats: [{ label: "Ana" }, {}] });
    expect([table.lastSeenAt(), client().isYourMove(GAME)]).toEqual([7, true]);
    server.network = "up";
    await device.fire("wake");
    expect(table.lastSeenAt()).toBeNull();
    expect(client().session()).not.toHaveProperty("stale");
  },
);

test("a game's items go once it has long been off the list, and no others do", async () => {
  const device = new Device();
  const old = "bbbbbbbbbbbbbbb2";
  const staying = [`witness:${GAME}`, "answered:push", `answered:recovery:${old}`, "lesson:fish"];
  for (const key of [...staying, `witness:${old}`, `seen:${old}`]) device.items.set(key, "1");
  device.tables.set(`ana/${old}`, { scene: { id: old }, at: Date.now() });
  const { client } = await device.openTab();
  expect(device.tables.size).toBe(1);
  const after = async (days: number) => {
    device.clockError = days * DAY;
    await client().refresh();
    await pass();
    return [...device.items.keys()];
  };
  expect(await after(30)).toContain(`witness:${old}`);
  expect(device.tables.size).toBe(0);
  expect(await after(91)).toEqual([...staying, "player"]);
});

test.each([90_000, -90_000, 0])(
  "a clock that is %i ms out gives the server's time",
  async (clockError) => {
    const { client } = await Object.assign(new Device(), { clockError }).openTab();
    expect(client().now()).toBe(Date.now());
  },
);

test("a silently dead socket is replaced on a visible page, and a hidden one on waking", async () => {
  const device = new Device();
  const { table } = await device.openGame();
  const kill = () => device.server.sockets.forEach((socket) => (socket.dead = true));
  const dead = () => [...device.server.sockets].map((socket) => socket.dead);
  await pass(100_000);
  kill();
  device.server.moves.push("unheard");
  await pass(31_000);
  expect([dead(), table.news()?.scene.moveCount, table.link()]).toEqual([
    [false, false],
    1,
    "live",
  ]);

  device.visible = false;
  kill();
  await pass(100_000);
  expect(dead()).toEqual([true, true]);
  device.visible = true;
  await device.fire("wake");
  await pass(5000);
  expect(dead()).toEqual([false, false]);
});

test("a socket pushed out by other tabs waits until it is looked at", async () => {
  const device = new Device();
  await device.openTab();
  for (const { events } of device.server.sockets) events.onClose(TOO_MANY_SOCKETS);
  await pass(100_000);
  expect(device.server.sockets.size).toBe(0);
  await device.fire("wake");
  expect(device.server.sockets.size).toBe(1);
});

test.each(["games", "recovery"])("POST %s keeps its id until it is answered", async (route) => {
  const device = new Device();
  const { api } = (await device.openTab()).client();
  for (const network of ["deaf", "up", "up"] as const) {
    device.server.network = network;
    await (route === "games" ? api.postGame({ game: "literature", seats: 4 }) : postRecovery(api));
  }
  const [first, again, another] = device.server.sent(`POST ${route}`).map(({ body }) => body.id);
  expect(again).toBe(first);
  expect(another).not.toBe(first);
});

test("a line that the rules have forgotten goes from the device too", async () => {
  const device = new Device();
  device.server.moves.push("first");
  const { table } = await device.openGame();
  expect(device.tables.get(`ana/${GAME}`)).toMatchObject({ log: [{ n: 0 }] });
  device.server.moves.push("second");
  await table.refetch();
  expect(device.tables.get(`ana/${GAME}`)).toMatchObject({ log: [{ n: 1 }] });
});
