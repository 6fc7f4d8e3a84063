import { expect, test } from "vitest";
import { CHOSEN_LANGUAGE } from "../../../shared/wording/editions.ts";
import { UNSENT_LANGUAGE } from "../../../web/client/language.ts";
import { Device, pass } from "./device.ts";

const told = (device) => device.server.sent("PUT language").map(({ body }) => body);

test("an account whose player has not chosen learns this browser's language, once", async () => {
  const device = new Device();
  device.server.language = { tag: "es", chosen: false };
  await device.openTab();
  await device.openTab();
  expect(told(device)).toEqual([{ language: "en", chosen: false }]);
  expect(device.reloads).toBe(0);
});

test("a choice made before there is an account reaches the account that is made", async () => {
  const device = new Device();
  device.server.player = null;
  device.items.set(UNSENT_LANGUAGE, "en");
  const { client } = await device.openTab();
  await client().signUp("Ana");
  await pass();
  expect(told(device)).toEqual([{ language: "en", chosen: true }]);
  expect(device.items.has(UNSENT_LANGUAGE)).toBe(false);
});

test("a choice left on a signed-out device gives way to the account's own", async () => {
  const device = new Device();
  device.server.language = { tag: "es", chosen: true };
  for (const key of [UNSENT_LANGUAGE, CHOSEN_LANGUAGE]) device.items.set(key, "en");
  await device.openTab();
  expect([told(device), device.reloads]).toEqual([[], 1]);
  expect([UNSENT_LANGUAGE, CHOSEN_LANGUAGE].map((key) => device.items.get(key))).toEqual([
    undefined,
    "es",
  ]);
});

test("a newcomer's choice reaches their account even after a failure", async () => {
  const device = new Device();
  device.server.language = { tag: "ta", chosen: false };
  device.server.network = "down";
  device.items.set(UNSENT_LANGUAGE, "en");
  await device.openTab();
  device.server.network = "up";
  await device.fire("wake");
  expect(device.server.language).toEqual({ tag: "en", chosen: true });
  expect(device.reloads).toBe(0);
});

test("a choice made on another device loads this page again, and only once", async () => {
  const device = new Device();
  await device.openTab();
  device.server.language = { tag: "ta", chosen: true };
  await device.fire("wake");
  await device.fire("wake");
  expect([device.items.get(CHOSEN_LANGUAGE), device.reloads, told(device)]).toEqual(["ta", 1, []]);
});

test("a browser that stores nothing stays as it is", async () => {
  const device = new Device();
  device.stores = false;
  device.server.language = { tag: "ta", chosen: true };
  await device.openTab();
  expect([device.reloads, told(device)]).toEqual([0, []]);
});
