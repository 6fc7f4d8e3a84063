import { expect, test } from "vitest";
import { MINUTE, pass, useStoppedClock } from "./support/clock.ts";
import { fishTable } from "./support/fish.ts";
import { usePushService } from "./support/push.ts";
import { newTable } from "./support/tables.ts";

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
