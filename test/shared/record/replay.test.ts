import * as v from "valibot";
import { expect, test } from "vitest";
import { findGame } from "../../../shared/games/index.ts";
import { winnersOf } from "../../../shared/record/ending.ts";
import { RecordSchema } from "../../../shared/record/record.ts";
import { replay } from "../../../shared/record/replay.ts";
import { outcomeOf, SAMPLE, sampleWith } from "./sample.ts";

test("every step keeps the state that its move left", () => {
  const result = replay(v.parse(RecordSchema, SAMPLE), findGame);
  if (!result.ok) throw new Error(result.message);
  const { game, opening, steps } = result.value;
  const awaited = [opening, ...steps].map(({ state }) => game.waitingOn(state));
  expect(awaited).toEqual([[0], [0, 1], [0], []]);
});

test("a refusal names the move and keeps the rule's code", () => {
  expect(outcomeOf(sampleWith({ moves: [SAMPLE.moves[0], [1, "card 2"]] }))).toEqual({
    ok: false,
    at: 1,
    code: "card-not-held",
    message: expect.stringMatching(/^Move 2, "card 2" by seat 1, is refused\. \w/),
  });
});

test.each([-1, 2])("seat %i, which is not at the table, cannot move", (seat) => {
  const outcome = outcomeOf(sampleWith({ moves: [[seat, "a1-a2"]] }));
  expect(outcome).toMatchObject({ ok: false, at: 0, code: "not-your-turn" });
});

test.each([
  [undefined, { over: false, waitingOn: [0], winners: [] }],
  [{ reason: "move-limit" }, { over: true, waitingOn: [], winners: [1] }],
  [
    { reason: "resigned", seat: 1 },
    { over: true, waitingOn: [], winners: [0] },
  ],
  [
    { reason: "move-limit", seat: null },
    { over: true, waitingOn: [], winners: [1] },
  ],
  [
    { Reason: " Resignation", SEAT: 1 },
    { over: true, waitingOn: [], winners: [0] },
  ],
])("an unfinished game with the end %j stands at %j", (end, standing) => {
  expect(outcomeOf(sampleWith({ moves: [], end }))).toMatchObject({ ...standing, scores: [2, 3] });
});

test("a game that its rules ended cannot be resigned afterwards", () => {
  const outcome = outcomeOf(sampleWith({ end: { reason: "resigned", seat: 0 } }));
  expect(outcome).toMatchObject({ winners: [0] });
});

test("when the leader resigns, the best of the rest share the win", () => {
  expect(winnersOf([9, 4, 2, 4], { reason: "resigned", seat: 0 }, { teams: [] })).toEqual([1, 3]);
  expect(winnersOf([3, 1, 3, 1], { reason: "resigned", seat: 2 }, { teams: ["A", "B"] })).toEqual([
    1, 3,
  ]);
});
