import { expect, test } from "vitest";
import { followIdentity } from "../../../web/client/identity.ts";
import { Device, pass } from "./device.ts";
import { GAME } from "./server.ts";

/** Ana has moved with no network, and closed the tab. */
async function movedOffline() {
  const device = new Device();
  const { table, close } = await device.openGame();
  device.server.network = "down";
  table.move("a1", 0);
  await pass(5000);
  close();
  return device;
}

test("a move goes by the socket alone, and counts as made at once", async () => {
  const device = new Device();
  const { client, table } = await device.openGame();
  expect(client().awaiting()).toEqual([GAME]);
  table.move("a1", 0);
  table.move("a2", 0);
  expect([table.delivery(), client().awaiting()]).toEqual([{ phase: "pending", move: "a1" }, []]);
  await pass(10_000);
  expect([table.delivery(), client().awaiting()]).toEqual([{ phase: "saved" }, []]);
  expect(device.server.moves).toHaveLength(1);
  expect([device.server.sent("POST moves"), device.outbox.size]).toEqual([[], 0]);
});

test("a paused game on show awaits nobody, as its row in the list says", async () => {
  const device = new Device();
  device.server.paused = true;
  const { client } = await device.openGame();
  expect(client().awaiting()).toEqual([]);
});

test.each([true, false])(
  "a move that its socket swallows is posted (storage: %s)",
  async (stores) => {
    const device = Object.assign(new Device(), { stores });
    const { table } = await device.openGame();
    for (const socket of device.server.sockets) socket.dead = true;
    table.move("a1", 0);
    await pass(3000);
    expect([table.delivery().phase, device.server.moves.length]).toEqual(["saved", 1]);
  },
);

test("a move whose answer was lost is played once", async () => {
  const device = new Device();
  const { table } = await device.openGame();
  device.server.network = "deaf";
  table.move("a1", 0);
  await pass(10_000);
  device.server.network = "up";
  await device.fire("wake");
  expect([table.delivery().phase, device.server.moves.length]).toEqual(["saved", 1]);
});

test("a move made offline is pending in every later tab, and any of them sends it", async () => {
  const device = await movedOffline();
  const { client, table } = await device.openGame();
  expect(table.delivery()).toEqual({ phase: "pending", move: "a1" });
  table.close();
  expect([client().unsent(), client().isYourMove(GAME)]).toEqual([[GAME], false]);
  device.server.network = "up";
  await pass(40_000);
  expect([device.server.moves.length, device.outbox.size, client().unsent()]).toEqual([1, 0, []]);
});

test("a move that the service worker has sent is not sent again", async () => {
  const device = await movedOffline();
  const { client } = await device.openTab();
  device.outbox.clear();
  await device.fire("worker");
  expect(client().unsent()).toEqual([]);
});

test("a 429 or a 503 leaves a move pending, at its table and away from it", async () => {
  const device = await movedOffline();
  Object.assign(device.server, { network: "up", failures: Array(4).fill([429, 503]).flat() });
  const { table } = await device.openGame();
  expect(table.delivery().phase).toBe("pending");
  table.close();
  await pass(200_000);
  expect([device.server.failures, device.server.moves.length, device.reports]).toEqual([[], 1, []]);
});

test("a move on a link that hangs is left to Background Sync as the page is hidden", async () => {
  const device = new Device();
  const { table } = await device.openGame();
  device.server.network = "hung";
  table.move("a1", 0);
  await device.fire("visibility");
  expect(device.syncs).toBe(1);
});

test("a stale move is reported once, and again at its table", async () => {
  const device = await movedOffline();
  Object.assign(device.server, { network: "up", moves: ["elsewhere"] });
  await device.openTab();
  const { table } = await device.openGame();
  expect(device.reports).toEqual([{ type: "moves-lost", reasons: ["The game has moved on."] }]);
  expect(table.delivery()).toEqual({ phase: "refused", message: "The game has moved on." });
  expect([device.server.moves, device.outbox.size]).toEqual([["elsewhere"], 0]);
});

test("when a guest signs in and the seat follows, their move is played", async () => {
  const device = await movedOffline();
  Object.assign(device.server, { network: "up", player: "account" });
  await device.openTab();
  await pass(2000);
  device.server.owners[0] = "account";
  await pass(10_000);
  expect(device.server.moves).toHaveLength(1);
});

test("a guest's move is stored again before an account in another language reloads the page", async () => {
  const device = await movedOffline();
  const kept: number[] = [];
  const platform = { ...device.platform(), reload: () => void kept.push(device.outbox.size) };
  const client = followIdentity(platform, () => undefined);
  await pass();
  const language = { tag: "ta", chosen: true };
  Object.assign(device.server, { network: "up", player: "account", language });
  await client().switchPlayer();
  await pass();
  expect(kept).toEqual([1]);
});

test.each(["account", "ben"])(
  "a move is not played by %s, who has not its seat",
  async (player) => {
    const device = await movedOffline();
    Object.assign(device.server, { network: "up", player });
    await device.openTab();
    await pass(100_000);
    expect(device.server.moves).toEqual([]);
    expect(device.reports).toContainEqual({
      type: "moves-lost",
      reasons: ["This device no longer has that seat."],
    });
  },
);

test("signing out drops an unsent move, and says so", async () => {
  const device = await movedOffline();
  const { client } = await device.openTab();
  Object.assign(device.server, { network: "up", player: null });
  await client().switchPlayer();
  await pass(10_000);
  expect(device.reports).toEqual([{ type: "player-forgotten" }, { type: "moves-dropped" }]);
  expect([device.everythingKept(), device.server.moves]).toEqual([[], []]);
});

test.each([
  [503, '{"error":{"code":"quota-spent","message":"Later."}}'],
  [429, "<title>Error 1027</title>"],
])(
  "a move outlasts a spent quota (%i), and the page knows when play resumes",
  async (status, page) => {
    const device = new Device();
    const { client, table } = await device.openGame();
    Object.assign(device.server, { failures: Array(50).fill(status), failurePage: page });
    for (const socket of device.server.sockets) socket.dead = true;
    table.move("a1", 0);
    await pass(3000);
    const midnight = new Date().setUTCHours(24, 0, 0, 0);
    expect([table.delivery().phase, client().resumesAt()]).toEqual(["pending", midnight]);
    await client().refresh();
    await pass(0);
    expect(client().resumesAt()).toBe(midnight);
    // The operator may raise the allowance long before midnight.
    device.server.failures = [];
    await pass(60_000);
    expect([table.delivery().phase, client().resumesAt()]).toEqual(["saved", null]);
  },
);
