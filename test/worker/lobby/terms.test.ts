import { expect, test } from "vitest";
import { FORMATS } from "../../../worker/push/webhook.ts";
import { stranger } from "../support/api.ts";
import { MINUTE, pass, tableObject, useStoppedClock } from "../support/clock.ts";
import { usePushService } from "../support/push.ts";
import { newPeople, seated } from "../support/tables.ts";

useStoppedClock();
const push = usePushService();

async function lobby(request = {}) {
  const table = await seated(await newPeople(3), { autoStart: false, ...request });
  const [host, guest] = table.people;
  return { table, id: table.id, host, guest };
}

async function finished() {
  const table = await seated(await newPeople(2), { name: "Ours", bankSeconds: 86_400 });
  await table.people[1].act(table.id, "resign");
  return table;
}

test("the host changes the terms, and the others are told under the table's name", async () => {
  const { table, id, host, guest } = await lobby();
  const device = await push.subscribe(guest);
  const change = { name: "Cousins", secondsPerMove: 60, bankSeconds: 600 };
  const { json } = await host.act(id, "terms", { from: 0, seats: 4, ...change });
  expect(json).toMatchObject({ ...change, termsRev: 1, banks: [600, 600, 600, null] });
  await pass(MINUTE, table);
  expect(device.take()).toEqual(["The host has changed the table's rules or pace."]);
  const [{ title }] = await tableObject(id).wordNotices(guest.id, [{ kind: "terms", rev: 1 }]);
  expect(title).toBe("Cousins · Fish Eat Fish");
  expect((await guest.get("/api/me")).json.games).toMatchObject([{ name: "Cousins" }]);
  expect((await tableObject(id).preview()).title).toMatch(/^Cousins · /);
});

test("a new name alone is not pushed to someone who has muted the host", async () => {
  const { table, id, host, guest } = await lobby();
  const devices = [await push.subscribe(guest), await push.subscribe(table.people[2])];
  await guest.act(id, "mute", { seat: 0, muted: true });
  await host.act(id, "terms", { from: 0, name: "Hurry up" });
  await pass(MINUTE, table);
  expect(devices.map((device) => device.take().length)).toEqual([0, 1]);
});

test("a repeated edit is harmless, and one from older terms is refused", async () => {
  const { id, host } = await lobby({ bankSeconds: 600 });
  const edit = { from: 0, secondsPerMove: null };
  const { json } = await host.act(id, "terms", edit);
  expect(json).not.toHaveProperty("bankSeconds");
  expect((await host.act(id, "terms", edit)).json).toEqual(json);
  expect((await host.act(id, "terms", { from: 0, name: "Late" })).code).toBe("changed");
});

test.each([
  ["too-many-players", { seats: 2 }],
  ["bad-seats", { seats: 9 }],
  ["bad-options", { options: { jokers: 3 } }],
  ["bad-pace", { secondsPerMove: null, bankSeconds: 600 }],
  ["bad-pace", { secondsPerMove: 60, bankSeconds: 86_400 }],
  ["malformed", { bankSeconds: 0 }],
  ["malformed", { name: " " }],
])("%s changes nothing: %j", async (code, change) => {
  const { id, host } = await lobby();
  const before = await host.see(id);
  expect((await host.act(id, "terms", { from: 0, name: "New", ...change })).code).toBe(code);
  expect(await host.see(id)).toEqual(before);
});

test("only the host edits, and only until the start", async () => {
  const { id, host, guest } = await lobby();
  expect((await guest.act(id, "terms", { from: 0, name: "Mine" })).code).toBe("not-host");
  await host.act(id, "start");
  expect((await host.act(id, "terms", { from: 0, name: "Late" })).code).toBe("already-started");
});

test("a table's name is exported with its author's data, and erased with it", async () => {
  const { table, id, host } = await lobby({ name: "Ours" });
  expect((await host.get("/api/me/export")).json.tables).toMatchObject([{ name: "Ours" }]);
  await host.delete("/api/me");
  await pass(MINUTE, table);
  expect(await stranger.see(id)).not.toHaveProperty("name");
});

test("a table's name is no mention, link or markup in a webhook", () => {
  const message = { title: "@everyone <!here> *[a](b.c)*", body: "Hi", urgent: false };
  const sent = (service) => JSON.parse(FORMATS[service](message, "https://a.test").body);
  expect(sent("discord").content).not.toMatch(/@everyone|\[a\]\(/);
  expect(sent("slack").text).not.toContain("<!");
  expect(sent("slack").blocks[0].text.text).toMatch(/^<https:\/\/a.test\|[^<>*]+>$/);
});

test("a plain rematch keeps the terms", async () => {
  const { id, people } = await finished();
  const { json } = await people[0].act(id, "rematch");
  expect(json).toMatchObject({ name: "Ours", bankSeconds: 86_400, termsRev: 0, you: 0 });
});

test("a rematch changes pace and seats, and is not joined by someone who asked for others", async () => {
  const { id, people } = await finished();
  const [ana, ben] = people;
  for (const order of [[0], [1, 1], [0, 2]])
    expect((await ana.act(id, "rematch", { order })).code).toBe("bad-seats");
  const change = { secondsPerMove: 30, bankSeconds: null, order: [1, 0] };
  const { json } = await ana.act(id, "rematch", change);
  expect(json).toMatchObject({ secondsPerMove: 30, termsRev: 1, you: 1, status: "open" });
  expect((await ana.act(id, "rematch", change)).json).toEqual(json);
  expect((await ben.act(id, "rematch", { order: [0, 1] })).code).toBe("changed");
  expect((await ben.act(id, "rematch")).json).toMatchObject({ id: json.id, status: "playing" });
});
