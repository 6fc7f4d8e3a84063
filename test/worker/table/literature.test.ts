import { expect, test } from "vitest";
import { stranger } from "../support/api.ts";
import { MINUTE, pass, useStoppedClock } from "../support/clock.ts";
import { fishTable, redeal } from "../support/fish.ts";
import { usePushService } from "../support/push.ts";
import { newTable } from "../support/tables.ts";

useStoppedClock();
const push = usePushService();

test("a miss wakes the player asked, and a hit does not", async () => {
  const table = await fishTable();
  const [ana, ben] = table.people;
  await pass(MINUTE, table);
  const device = await push.subscribe(ben);
  await ana.play(table.id, "ask 1 5S");
  await pass(MINUTE, table);
  expect(device.take()).toEqual([]);
  await ana.play(table.id, "ask 1 7S");
  await pass(MINUTE, table);
  expect(device.take()).toEqual([
    "Ana took your 5♠. Ana asked you for the 7♠ and missed. Your turn.",
  ]);
});

test("a claim that is incomplete, names an opponent or is stale costs nothing", async () => {
  const {
    id,
    people: [ana, , chi],
  } = await fishTable();
  await ana.play(id, "ask 1 5S");
  const answers = [
    await chi.send(id, "claim low-S 0 0 0 0 2"),
    await chi.send(id, "claim low-S 0 0 0 1 2 2"),
    await chi.send(id, "claim low-S 0 0 0 2 2 2", { seen: 0 }),
  ];
  expect(answers.map(({ code }) => code)).toEqual(["bad-notation", "not-a-teammate", "stale"]);
  expect(await chi.see(id)).toMatchObject({ moveCount: 1, scores: [0, 0, 0, 0] });
});

test("play in other half-suits holds up neither a claim nor an ask", async () => {
  const {
    id,
    people: [ana, , chi],
  } = await fishTable();
  await ana.play(id, "ask 1 5S");
  await ana.play(id, "ask 1 3H");
  expect((await chi.play(id, "claim low-S 0 0 0 0 2 2", { seen: 1 })).scores).toEqual([1, 0, 1, 0]);
  expect((await ana.play(id, "ask 1 4H", { seen: 2 })).waitingOn).toEqual([0]);
});

test("of claims racing for one half-suit, one counts and the others are told so", async () => {
  const { id, people } = await fishTable();
  const answers = await Promise.all(
    people.map((one, seat) => one.send(id, `claim low-H${` ${seat}`.repeat(6)}`, { seen: 0 })),
  );
  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409, 409, 409]);
  expect(answers.find(({ code }) => code).json.error.message).toContain("just been claimed");
  expect((await stranger.see(id)).moveCount).toBe(1);
});

test("in the memory game, older asks are not sent until the end", async () => {
  const { id, people } = await fishTable({ options: { history: "recent" } });
  const [ana, ben] = people;
  await ana.play(id, "ask 1 7S");
  await ben.play(id, "ask 2 5H");
  const answer = await ben.play(id, "ask 2 7H");
  const lines = (log) => log.map(({ n }) => n);
  expect(lines(answer.log)).toEqual([2]);
  for (const [viewer, shown] of [
    [ana, [1, 2]],
    [ben, [2]],
    [people[3], [0, 1, 2]],
    [stranger, [2]],
  ]) {
    expect(lines((await viewer.see(id, "?since=0")).log)).toEqual(shown);
    expect(lines((await viewer.watch(id, "?since=0")).messages[0].log)).toEqual(shown);
  }
  expect((await ana.get(`/api/games/${id}/past`)).code).toBe("no-looking-back");
  for (const half of ["low-S", "low-H", "high-C"]) await ana.play(id, `claim ${half} 0 0 0 0 0 0`);
  expect(lines((await stranger.see(id, "?since=0")).log)).toEqual([0, 1, 2, 3, 4, 5]);
});

test("a bot claims out of turn once it is certain", async () => {
  const table = await newTable(2, { game: "literature", seats: 4, autoStart: false });
  const [ana] = table.people;
  await ana.act(table.id, "fill", { level: "medium" });
  await ana.act(table.id, "start");
  await redeal(table, ["2H 3H", "4H 5H", "6H 7H", "2S 3S 4S 5S 6S 7S"]);
  await pass(MINUTE, table);
  expect(await ana.see(table.id)).toMatchObject({ scores: [0, 1, 0, 1], waitingOn: [0] });
});

test("the host of a table started by hand is told when it is full", async () => {
  const table = await newTable(3, { game: "literature", seats: 4, autoStart: false });
  const device = await push.subscribe(table.people[0]);
  await (await newTable(1, { seats: 2 })).people[0].act(table.id, "join");
  await pass(MINUTE, table);
  expect(device.take()).toEqual([expect.stringContaining("Your table is full")]);
});

test("a player picks a free seat, and only the host moves others or shuffles", async () => {
  const {
    id,
    people: [ana, ben],
  } = await newTable(3, { game: "literature", seats: 6 });
  const line = await ben.watch(id);
  expect((await ben.act(id, "swap", { from: 1, to: 4 })).json.you).toBe(4);
  expect((await ben.act(id, "swap", { from: 4, to: 2 })).status).toBe(403);
  expect((await ben.act(id, "shuffle")).status).toBe(403);
  expect((await ana.act(id, "swap", { from: 4, to: 6 })).status).toBe(400);
  expect((await ana.act(id, "swap", { from: 4, to: 0 })).json).toMatchObject({ you: 4, host: 4 });
  await line.flush();
  expect(line.scene.you).toBe(0);
  const { seats } = (await ana.act(id, "shuffle")).json;
  expect(seats.flatMap(({ name }) => name ?? []).toSorted()).toEqual(["Ana", "Ben", "Chi"]);
});

test("a smaller table keeps every person, on their team, and drops bots", async () => {
  const { id, people } = await newTable(3, { game: "literature", seats: 8, autoStart: false });
  await people[1].act(id, "swap", { from: 1, to: 7 });
  await people[0].act(id, "fill");
  const { seats } = (await people[0].act(id, "resize", { seats: 4 })).json;
  expect(seats.map(({ kind, name }) => (kind === "bot" ? kind : name))).toEqual([
    "Ana",
    "Ben",
    "Chi",
    "bot",
  ]);
  const crowded = await newTable(5, { game: "literature", seats: 6 });
  expect((await crowded.people[0].act(crowded.id, "resize", { seats: 4 })).code).toBe(
    "too-many-players",
  );
  expect((await crowded.people[0].act(crowded.id, "resize", { seats: 5 })).code).toBe("bad-seats");
});

test("one request starts a game against five bots", async () => {
  const { id, people } = await newTable(1, { game: "literature", seats: 6, bots: "easy" });
  const { status, view } = await people[0].see(id);
  expect([status, view.hand.length]).toEqual(["playing", 8]);
});

test("a memory game that everyone resigns uncovers its asks too", async () => {
  const { id, people } = await fishTable({ options: { history: "recent" } });
  await people[0].play(id, "ask 1 7S");
  await people[1].play(id, "ask 2 5H");
  for (const person of people) await person.act(id, "resign");
  expect((await stranger.see(id, "?since=0")).log.map(({ n }) => n)).toEqual([0, 1]);
});

test("in the memory game, a claim sent from an old screen forgets nothing that it had not shown", async () => {
  const { id, people } = await fishTable({ options: { history: "recent", notebook: false } });
  for (const card of ["5S", "3H", "4H"]) await people[0].play(id, `ask 1 ${card}`);
  await people[3].play(id, "claim high-C 1 1 1 1 3 3", { seen: 0 });
  expect((await people[3].see(id, "?since=0")).log.map(({ n }) => n)).toEqual([0, 1, 2, 3]);
});
