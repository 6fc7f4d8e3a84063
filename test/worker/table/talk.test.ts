import { expect, test } from "vitest";
import { signUp, stranger } from "../support/api.ts";
import { MINUTE, pass, useStoppedClock } from "../support/clock.ts";
import { fishTable } from "../support/fish.ts";
import { usePushService } from "../support/push.ts";
import { newPeople, seated } from "../support/tables.ts";

useStoppedClock();
const push = usePushService();
const talkAt = async (person, id) => (await person.get(`/api/games/${id}/talk`)).json;

test("chat and conventions reach both teams, and no spectator", async () => {
  const {
    id,
    people: [ana, ben],
  } = await fishTable();
  await ana.act(id, "chat", { id: "a", text: " <b>Hello</b>\n" });
  await ana.act(id, "chat", { id: "a", text: " <b>Hello</b>\n" });
  await ana.act(id, "conventions", { text: "High first.\r\nThen low." });
  expect(await talkAt(ben, id)).toMatchObject({
    chat: [{ seat: 0, text: "<b>Hello</b>" }],
    conventions: ["High first.\nThen low.", ""],
  });
  const watcher = await signUp("Zed");
  expect((await watcher.get(`/api/games/${id}/talk`)).status).toBe(403);
  expect((await watcher.act(id, "chat", { text: "Ben has the ace" })).status).toBe(403);
  expect((await stranger.get(`/api/games/${id}/talk`)).status).toBe(401);
});

test("an empty or overlong line is refused", async () => {
  const {
    id,
    people: [ana],
  } = await fishTable();
  for (const text of ["\u200b ", "x".repeat(501)])
    expect((await ana.act(id, "chat", { text })).status).toBe(400);
  expect((await ana.act(id, "notes", { text: "x".repeat(2001) })).status).toBe(400);
});

test("a muted player's lines, pushes and nudges do not come", async () => {
  const table = await fishTable();
  const [ana, ben, chi, dev] = table.people;
  await pass(MINUTE, table);
  const devices = [await push.subscribe(ana), await push.subscribe(chi), await push.subscribe(dev)];
  for (const one of [ana, chi]) await one.act(table.id, "mute", { seat: 1, muted: true });
  await ben.act(table.id, "chat", { text: "Hurry" });
  await ben.act(table.id, "nudge", { seat: 0 });
  await pass(MINUTE, table);
  expect(devices.map((device) => device.take())).toEqual([[], [], ["Ben: Hurry"]]);
  expect(await talkAt(chi, table.id)).toMatchObject({ chat: [], muted: [1] });
  expect((await chi.act(table.id, "mute", { seat: 1, muted: false })).json.chat).toHaveLength(1);
});

test("a plan, a note or a mute changes no byte that anyone else receives", async () => {
  const table = await fishTable();
  const {
    id,
    people: [ana, ben, , dev],
  } = table;
  await pass(MINUTE, table);
  const others = [ana, dev, stranger];
  const paths = [
    `/api/games/${id}?since=0`,
    `/api/games/${id}/talk`,
    `/api/games/${id}/past`,
    "/api/me",
  ];
  const everything = () =>
    Promise.all(others.flatMap((one) => paths.map(async (path) => (await one.get(path)).text)));
  const before = await everything();
  const lines = await Promise.all(others.map((one) => one.watch(id)));
  const plan = { asks: [{ of: 0, card: "2H" }] };
  expect((await ben.act(id, "plan", { plan })).json.plan).toMatchObject(plan);
  expect((await ben.act(id, "notes", { text: "Ana has hearts" })).json.notes).toBe(
    "Ana has hearts",
  );
  await ben.act(id, "mute", { seat: 0, muted: true });
  await pass(MINUTE, table);
  expect(await everything()).toEqual(before);
  for (const line of lines) await line.flush();
  expect(lines.map(({ messages }) => messages.length)).toEqual([1, 1, 1]);
});

test("a page is told to fetch the talk again when its authors change seats", async () => {
  const { id, people } = await seated(await newPeople(3), { seats: 4 });
  await people[0].act(id, "chat", { text: "Hello" });
  const { talkRev } = await people[2].see(id);
  await people[0].act(id, "swap", { from: 0, to: 1 });
  expect((await people[2].see(id)).talkRev).toBeGreaterThan(talkRev);
  expect((await talkAt(people[2], id)).chat[0].seat).toBe(1);
});
