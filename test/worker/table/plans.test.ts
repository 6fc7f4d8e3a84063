import { runDurableObjectAlarm } from "cloudflare:test";
import { expect, test, vi } from "vitest";
import { alarmOf, MINUTE, pass, tableObject, useStoppedClock } from "../support/clock.ts";
import { fishTable, redeal } from "../support/fish.ts";
import { usePushService } from "../support/push.ts";
import { newPeople, newTable, seated } from "../support/tables.ts";

useStoppedClock();
const push = usePushService();

test("a plan plays the instant that it applies, and only its owner is told that it was one", async () => {
  const table = await fishTable();
  const {
    id,
    people: [ana, ben],
  } = table;
  await pass(MINUTE, table);
  const device = await push.subscribe(ben);
  await ben.act(id, "plan", {
    plan: {
      asks: [
        { of: 0, card: "2H" },
        { of: 2, card: "7H" },
      ],
    },
  });
  const answer = await ana.play(id, "ask 1 7S");
  expect([answer.waitingOn, answer.log.map(({ by }) => by)]).toEqual([
    [2],
    [undefined, undefined, undefined],
  ]);
  expect((await ben.see(id)).log.map(({ by }) => by)).toEqual([undefined, "plan", "plan"]);
  await pass(MINUTE, table);
  expect(device.take()).toEqual([]);
});

test("a plan that no longer makes sense is dropped, with a word in the push", async () => {
  const table = await fishTable();
  const {
    id,
    people: [ana, ben],
  } = table;
  const device = await push.subscribe(ben);
  await ben.act(id, "plan", { plan: { asks: [{ of: 0, card: "2S" }] } });
  await ana.play(id, "ask 1 5S");
  await ana.play(id, "ask 1 7S");
  await pass(MINUTE, table);
  const { plan, planNote, waitingOn } = await ben.see(id);
  expect([plan, waitingOn]).toEqual([null, [1]]);
  expect(planNote).toContain("2♠");
  expect(device.take().at(-1)).toContain(planNote);
});

test("a plan edited from one that is no longer saved is refused, unless it is saved already", async () => {
  const {
    id,
    people: [, ben],
  } = await fishTable();
  const [one, two] = ["2H", "7H"].map((card) => ({ asks: [{ of: 0, card }] }));
  const save = (plan: object | null, from?: unknown) => ben.act(id, "plan", { plan, from });
  expect((await save(one, null)).status).toBe(200);
  expect((await save(one, null)).status).toBe(200);
  for (const from of [null, two, "plan", []]) expect((await save(two, from)).code).toBe("changed");
  expect((await save(null, two)).code).toBe("changed");
  const { plan } = await ben.see(id);
  expect(plan).toEqual(one);
  expect((await save(two, plan)).json.plan).toEqual(two);
  expect((await save(null)).json.plan).toBeNull();
});

test("a malformed plan is refused, and the saved one stays", async () => {
  const table = await newTable();
  const { other } = await table.turn();
  await other.act(table.id, "plan", { plan: { place: true } });
  for (const plan of [{ whale: 1 }, "place", { place: "yes" }]) {
    expect((await other.act(table.id, "plan", { plan })).status).toBe(400);
  }
  expect((await other.act(table.id, "plan", {})).status).toBe(400);
  expect((await table.step()).moveCount).toBe(2);
});

test("a move that everyone can see is forced is made at once", async () => {
  const {
    id,
    people: [ana],
  } = await fishTable({}, ["2S 3S 4S 5S 6S 7S", "2H 3H", "4H 5H", "6H 7H"]);
  const { log, waitingOn } = await ana.play(id, "claim low-S 0 0 0 0 0 0");
  expect([log[1], waitingOn]).toMatchObject([{ by: "forced", event: { kind: "pass" } }, [2]]);
});

const ONE_ASK_FROM_CERTAIN = ["2S 2H 3H", "5S 4H 5H", "3S 4S 6S 7S", "6H 7H"];

test("a certain claim is made by the alarm, out of turn, after the move has been answered", async () => {
  const table = await fishTable({}, ONE_ASK_FROM_CERTAIN);
  const [ana, , chi] = table.people;
  const { rev } = (await chi.act(table.id, "plan", { plan: { claimCertain: true } })).json;
  await pass(0, table);
  expect(await ana.see(table.id)).toMatchObject({ moveCount: 0, rev });
  expect((await ana.play(table.id, "ask 1 5S")).moveCount).toBe(1);
  await pass(0, table, { evict: true, twice: true });
  const { log, scores, plan } = await chi.see(table.id);
  expect(log.at(-1)).toMatchObject({ n: 1, seat: 2, by: "plan", event: { half: "low-S" } });
  expect([scores, plan]).toEqual([[1, 0, 1, 0], { claimCertain: true }]);
});

test("at a table of eight, one alarm works out every seat's order", async () => {
  const table = await newTable(8, { game: "literature" });
  await redeal(table, [
    "2H",
    "3H",
    "4H",
    "5H",
    "6H",
    "7H",
    "2S 3S 4S 5S 6S 7S 9C",
    "TC JC QC KC AC",
  ]);
  for (const person of table.people)
    await person.act(table.id, "plan", { plan: { claimCertain: true } });
  await runDurableObjectAlarm(tableObject(table.id));
  expect((await table.people[0].see(table.id)).moveCount).toBe(1);
});

test("where claims need the turn, a certain one waits for it, and comes before a planned ask", async () => {
  const hands = ["2S 2H 3H", "5S 4H 5H", "3S 4S 6S 7S 6H", "7H"];
  const table = await fishTable({ options: { claims: "own-turn" } }, hands);
  const [ana, ben, chi] = table.people;
  await chi.act(table.id, "plan", { plan: { claimCertain: true, asks: [{ of: 1, card: "7H" }] } });
  await ana.play(table.id, "ask 1 5S");
  await ana.play(table.id, "ask 1 6H");
  await pass(0, table);
  const { log } = await ben.play(table.id, "ask 2 2H");
  expect(log.map(({ event }) => event.kind)).toEqual(["ask", "claim", "ask"]);
});

test("a table without a notebook takes no order to claim", async () => {
  const { id, people } = await fishTable({ options: { notebook: false } });
  expect((await people[0].act(id, "plan", { plan: { claimCertain: true } })).code).toBe("bad-plan");
});

test("an alarm makes one bot's move, however late it is, so a person never waits behind a run", async () => {
  const [ana] = await newPeople(1);
  const { id } = await seated([ana], { seats: 5, bots: "strong" });
  const first = await ana.see(id);
  const { moveCount } = first.legal.length > 0 ? await ana.play(id, first.legal[0]) : first;
  vi.setSystemTime((await alarmOf(tableObject(id))) + 10 * MINUTE);
  await runDurableObjectAlarm(tableObject(id));
  expect((await ana.see(id)).moveCount).toBe(moveCount + 1);
});

test("a plan that plays as it is saved sends no push to the page that shows the result", async () => {
  const table = await fishTable();
  const [ana] = table.people;
  await pass(0, table);
  const device = await push.subscribe(ana);
  const page = await ana.watch(table.id);
  const { json } = await ana.act(table.id, "plan", { plan: { asks: [{ of: 1, card: "5S" }] } });
  expect([json.moveCount, json.waitingOn]).toEqual([1, [0]]);
  page.send({ type: "seen", rev: json.rev });
  await page.flush();
  await pass(MINUTE, table);
  expect(device.take()).toEqual([]);
});
