import { expect, test } from "vitest";
import { Device, pass } from "./device.ts";
import { GAME } from "./server.ts";

test.each([true, false])("notes save themselves after a pause (storage: %s)", async (stores) => {
  const device = Object.assign(new Device(), { stores });
  const { notes } = (await device.openGame()).table.talk;
  notes.write("a");
  notes.write("ab");
  await pass(1000);
  expect([notes.saved(), notes.draft()]).toEqual(["ab", null]);
  expect(device.server.sent("POST notes")).toHaveLength(1);
});

test("notes and pinned conventions written offline are sent by a later tab, on any page", async () => {
  const device = new Device();
  const { table, close } = await device.openGame();
  device.server.network = "down";
  table.talk.notes.write("mine");
  table.talk.conventions(0).write("ours");
  table.talk.conventions(0).save();
  await pass(1000);
  expect(table.talk.notes.draft()?.problem).toContain("out of reach");
  close();
  device.server.network = "up";
  await device.openTab();
  expect(device.server.talk).toMatchObject({ notes: "mine", conventions: ["ours", ""] });
  expect([...device.items.keys()]).toEqual(["player", `seen:${GAME}`]);
});

test("conventions wait to be pinned, and do not follow their author to the other team", async () => {
  const device = new Device();
  const { talk } = (await device.openGame()).table;
  talk.conventions(0).write("ours");
  talk.conventions(1).save();
  await pass(60_000);
  expect([talk.conventions(0).draft()?.text, talk.conventions(1).draft()]).toEqual(["ours", null]);
  expect(device.server.sent("POST conventions")).toEqual([]);
});

test.each([
  ["save", "mine, and more"],
  ["discard", "theirs"],
] as const)("newer notes are a conflict, which %s settles", async (choice, kept) => {
  const device = new Device();
  const { notes } = (await device.openGame()).table.talk;
  notes.write("mine");
  device.server.talk.notes = "theirs";
  await pass(1000);
  notes.write("mine, and more");
  await pass(1000);
  expect([notes.draft()?.state, notes.saved()]).toEqual(["conflict", "theirs"]);
  notes[choice]();
  await pass(1000);
  expect([notes.draft(), device.server.talk.notes]).toEqual([null, kept]);
});

test("a conflict found away from the table is reported", async () => {
  const device = new Device();
  const { table } = await device.openGame();
  table.talk.notes.write("mine");
  device.server.talk.notes = "theirs";
  table.close();
  await pass(60_000);
  expect([device.reports, device.server.talk.notes]).toEqual([
    [{ type: "text-refused" }],
    "theirs",
  ]);
});

test("one's own text is no conflict when its answer was lost", async () => {
  const device = new Device();
  const { notes } = (await device.openGame()).table.talk;
  device.server.network = "deaf";
  notes.write("a");
  await pass(1000);
  notes.write("ab");
  device.server.network = "up";
  await pass(1000);
  expect([notes.draft(), device.server.talk.notes]).toEqual([null, "ab"]);
});

test("of the first release's drafts, notes are sent and conventions stay to be pinned", async () => {
  const device = new Device();
  device.items.set("player", "ana").set(`notes:${GAME}`, "{old").set(`conventions:${GAME}`, "ours");
  const { talk } = (await device.openGame()).table;
  expect(device.server.talk).toMatchObject({ notes: "{old", conventions: ["", ""] });
  expect(talk.conventions(0).draft()).toMatchObject({ text: "ours", state: "editing" });
});

test("the first release's notes do not overwrite newer ones", async () => {
  const device = new Device();
  device.items.set("player", "ana").set(`notes:${GAME}`, "old");
  device.server.talk.notes = "newer";
  await device.openTab();
  await pass(1000);
  const { notes } = (await device.openGame()).table.talk;
  expect(device.server.talk.notes).toBe("newer");
  expect(notes.draft()).toMatchObject({ text: "old", state: "conflict" });
});

test.each([true, false])(
  "notes begun before the saved ones load do not overwrite them (storage: %s)",
  async (stores) => {
    const device = Object.assign(new Device(), { stores });
    device.server.talk.notes = "saved";
    device.server.network = "down";
    const { talk } = (await device.openGame()).table;
    expect(talk.view()).toBeNull();
    talk.notes.write("blind");
    device.server.network = "up";
    await pass(60_000);
    expect([talk.notes.draft()?.state, device.server.talk.notes]).toEqual(["conflict", "saved"]);
  },
);
