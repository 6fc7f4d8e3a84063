import { expect, test } from "vitest";
import { paired } from "./support/api.ts";
import { DAY, MINUTE, pass, playerObject, tableObject, useStoppedClock } from "./support/clock.ts";
import { fishTable } from "./support/fish.ts";
import { usePushService } from "./support/push.ts";
import { newPeople, seated, storedIn } from "./support/tables.ts";

useStoppedClock();
const push = usePushService();

/** Ben's holiday holds back a notification of something that Chi said. */
async function heldChat() {
  const table = await fishTable({ secondsPerMove: 14 * 86_400 });
  const [, ben, chi] = table.people;
  await chi.put("/api/me/name", { name: "Zebedee" });
  await ben.put("/api/me/holiday", { days: 2 });
  await pass(MINUTE, table);
  const device = await push.subscribe(ben);
  await chi.act(table.id, "chat", { text: "I live by the harbour" });
  await pass(MINUTE, table);
  expect(device.take()).toEqual([]);
  return { table, ben, chi, device };
}

test("a held notification is worded when it is sent", async () => {
  const { table, chi, device } = await heldChat();
  await chi.put("/api/me/name", { name: "Zoe" });
  await pass(3 * DAY, table);
  expect(device.take()).toEqual(["Zoe: I live by the harbour"]);
});

test("a held notification keeps neither the name nor the words of a deleted player", async () => {
  const { table, ben, chi, device } = await heldChat();
  await chi.delete("/api/me");
  await pass(MINUTE, table);
  const stored = [await storedIn(playerObject(ben.id)), await storedIn(tableObject(table.id))];
  await pass(3 * DAY, table);
  expect(JSON.stringify([stored, device.take()])).not.toMatch(/Zebedee|harbour/);
});

/** A lobby in which a guest spoke, and which they then left. */
async function leftLobby() {
  const [host, guest, account] = await newPeople(3);
  const { id } = await seated([host, guest], { seats: 3 });
  await guest.act(id, "chat", { text: "I live by the harbour" });
  await guest.act(id, "leave");
  const table = { id, people: [host, guest, account] };
  await pass(MINUTE, table);
  return { table, guest, account };
}

test("deletion reaches a lobby that the player left as a guest, before merging", async () => {
  const { table, guest, account } = await leftLobby();
  await paired(account, guest);
  await pass(MINUTE, table);
  await account.delete("/api/me");
  await pass(MINUTE, table);
  expect(JSON.stringify(await storedIn(tableObject(table.id)))).not.toContain("harbour");
});

test.each(["themselves", "a guest"])(
  "an export holds what a player said, as %s, at a table that they left",
  async (as) => {
    const { table, guest, account } = await leftLobby();
    const player = as === "a guest" ? await paired(account, guest) : guest;
    await pass(MINUTE, table);
    expect((await player.get("/api/me/export")).json.tables).toMatchObject([
      { id: table.id, chat: [{ text: "I live by the harbour" }] },
    ]);
  },
);
