import { runInDurableObject } from "cloudflare:test";
import { expect, onTestFinished, test } from "vitest";
import { paired } from "../support/api.ts";
import { DAY, MINUTE, pass, playerObject, tableObject, useStoppedClock } from "../support/clock.ts";
import { fishTable } from "../support/fish.ts";
import { usePushService } from "../support/push.ts";
import { newPeople, seated, storedIn } from "../support/tables.ts";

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

test("a seat passed to a player who is themselves being merged reaches the last heir", async () => {
  const [ana, ben, chi, dev] = await newPeople(4);
  const [shared, slow] = [await seated([ana, ben, dev]), await seated([ben, dev])];
  const reached = new Set();
  let open = null;
  const until = async (name) => {
    while (!reached.has(name)) await new Promise((resolve) => setTimeout(resolve, 5));
  };
  // The shared table hears of Ben's merge first, and of Ana's while Ben's round is still under way.
  await runInDurableObject(tableObject(shared.id), (table) => {
    const prototype = Object.getPrototypeOf(table);
    open = prototype.succeed;
    prototype.succeed = async function (player, heir) {
      const name = `${player} at ${this.ctx.id.name}`;
      reached.add(`called: ${name}`);
      if (player === ana.id) await until(`${ben.id} at ${shared.id}`);
      if (this.ctx.id.name === slow.id) await until(`${ana.id} at ${shared.id}`);
      await open.call(this, player, heir);
      reached.add(name);
    };
    onTestFinished(() => void (prototype.succeed = open));
  });
  const first = paired(ben, ana, true);
  await until(`called: ${ana.id} at ${shared.id}`);
  await Promise.all([first, paired(chi, ben, true)]);
  await pass(MINUTE, { id: shared.id, people: [ana, ben, chi] });
  expect(JSON.stringify(await storedIn(tableObject(shared.id)))).not.toContain(ben.id);
  expect((await chi.see(shared.id)).you).toBe(1);
});
