import * as v from "valibot";
import { expect, test } from "vitest";
import { findGame } from "../../../shared/games/index.ts";
import { outcomeOf as ranked, winnersIn } from "../../../shared/outcome.ts";
import { RecordSchema } from "../../../shared/record/record.ts";
import { replay } from "../../../shared/record/replay.ts";
import { storyOf } from "../../../shared/record/story.ts";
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

function winnersAfter(resigner: number, scores: number[], teams: string[]): number[] {
  const seats = scores.map(() => ({ player: "person" as const, left: null }));
  return winnersIn(ranked(seats, scores, { reason: "resigned", seat: resigner }, { teams }));
}

test("when the leader resigns, the best of the rest share the win", () => {
  expect(winnersAfter(0, [9, 4, 2, 4], [])).toEqual([1, 3]);
  expect(winnersAfter(2, [3, 1, 3, 1], ["A", "B"])).toEqual([1, 3]);
});

/** Three seats, with scores of 5, 3 and 2, at a game that was left unfinished. */
const CROWD = {
  seats: 3,
  names: ["Ana", "Ben", "Chi"],
  start: {
    first: 0,
    stacks: { a1: { seat: 0, size: 5 }, c3: { seat: 1, size: 3 }, a4: { seat: 2, size: 2 } },
    hands: [["1"], ["1"], ["1"]],
  },
  moves: [],
  end: { reason: "abandoned" },
};

function storyWith(changes: object): string {
  const result = replay(v.parse(RecordSchema, { ...SAMPLE, ...CROWD, ...changes }), findGame);
  if (!result.ok) throw new Error(result.message);
  return storyOf(result.value).join("\n");
}

test.each([
  [undefined, [0]],
  [[0], [1]],
  [[1, 0], [2]],
  [[0, 1, 2], []],
])("with the seats %j resigned, the winners are %j", (resigned, winners) => {
  expect(outcomeOf(sampleWith({ ...CROWD, resigned }))).toMatchObject({ over: true, winners });
});

test("a resigned seat does not win a game that its bot played out", () => {
  expect(outcomeOf(sampleWith({ resigned: [0] }))).toMatchObject({ scores: [5, 0], winners: [1] });
});

test("a resignation does not by itself end a record's game", () => {
  const outcome = outcomeOf(sampleWith({ ...CROWD, end: undefined, resigned: [0] }));
  expect(outcome).toMatchObject({ over: false, winners: [] });
});

test("the story names a resigner, and gives the win to another", () => {
  expect(storyWith({ resigned: [0] })).toMatch(/Ana resign.*Ben wins/s);
  expect(storyWith({ resigned: [0, 1, 2] })).toMatch(/nobody wins/i);
});

test.each([[[3]], [[-1]], [["Ana"]], ["Ana"]])(
  "%j is refused as the resigned seats",
  (resigned) => {
    expect(outcomeOf(sampleWith({ ...CROWD, resigned }))).toMatchObject({ code: "bad-record" });
  },
);
