import { expect, test } from "vitest";
import { Device, pass } from "./device.ts";

test("a move that is watched is not caught up on, and one made while the page is hidden is", async () => {
  const device = new Device();
  const { table } = await device.openGame();
  device.server.moveElsewhere();
  await pass();
  expect(table.missed.catchUp()).toBeNull();
  device.visible = false;
  device.server.moveElsewhere();
  device.visible = true;
  await device.fire("wake");
  expect(table.missed.catchUp()).toMatchObject({ from: 1, to: 2 });
});

test("moves made while the socket was down are caught up on, though it brings them first", async () => {
  const device = new Device();
  const { table } = await device.openGame();
  device.server.network = "down";
  device.server.moves.push("first", "second");
  await pass(60_000);
  device.server.network = "up";
  await pass(60_000);
  expect(table.news()?.scene.moveCount).toBe(2);
  expect(table.missed.catchUp()).toMatchObject({ from: 0, to: 2 });
});

test("the device's copy keeps a catch-up only while it fits the game", async () => {
  const device = new Device();
  device.server.moves.push("first");
  await device.openGame();
  expect([...device.tables.values()]).toMatchObject([{ catchUp: { to: 1 } }]);
  device.visible = false;
  device.server.moveElsewhere();
  await pass();
  expect([...device.tables.values()]).toMatchObject([{ log: [{ n: 1 }], catchUp: null }]);
});
