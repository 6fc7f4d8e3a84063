import { expect, test } from "vitest";
import { findGame } from "../../../shared/games/index.ts";
import { readRecord } from "../../../shared/record/read.ts";
import { replay, standingOf } from "../../../shared/record/replay.ts";
import { signUp } from "../support/api.ts";
import { DAY, pass, useStoppedClock } from "../support/clock.ts";
import { newTable } from "../support/tables.ts";

useStoppedClock();

test("a client that knows nothing of agreements plays through a proposal, and after a pause", async () => {
  const table = await newTable(2);
  const [ana, ben] = table.people;
  await ana.act(table.id, "propose", { kind: "pause" });
  await table.step();
  const { mover } = await table.turn();
  const { legal, moveCount } = await mover.see(table.id);
  const move = { id: "held", seen: moveCount, move: legal[0] };
  await ben.act(table.id, "answer", { agree: true });
  expect(await mover.act(table.id, "moves", move)).toMatchObject({ status: 409, code: "paused" });
  await pass(30 * DAY, table);
  expect((await mover.act(table.id, "moves", move)).json.moveCount).toBe(moveCount + 1);
});

test("a game that is called off has no result in lists or in its record", async () => {
  const table = await newTable(2);
  const [ana, ben] = table.people;
  await table.step();
  await ana.act(table.id, "propose", { kind: "call-off" });
  const vote = await (await signUp("Zoe")).act(table.id, "answer", { agree: true });
  expect(vote).toMatchObject({ status: 403, code: "not-seated" });
  await ben.act(table.id, "answer", { agree: true });
  expect(await ben.games()).toMatchObject([{ status: "over", outcome: null, calledOff: true }]);
  const record = readRecord((await ana.get(`/api/games/${table.id}/record`)).text).value;
  expect(standingOf(replay(record, findGame).value)).toMatchObject({ over: true, winners: [] });
});
