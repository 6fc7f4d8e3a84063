import { expect, test } from "vitest";
import { handToBot, resign } from "../../../shared/table/people/absence.ts";
import { peopleAt } from "../../../shared/table/state.ts";
import { linesFor } from "../../../shared/table/views/visible.ts";
import { SECOND } from "../../../shared/time.ts";
import { stagedTable } from "./staged-table.ts";

const MEMORY = { history: "recent", notebook: false } as const;

function afterPlannedAsk() {
  const table = stagedTable(MEMORY);
  table.plan(1, { asks: [{ of: 2, card: "7H" }] });
  table.move(0, "ask 3 7S");
  table.move(0, "ask 1 5S");
  return table;
}

test("a plan's move forgets no ask, and a move in person does", () => {
  const { move, lines } = afterPlannedAsk();
  expect([lines(1), lines(0), lines(null)]).toEqual([[0, 1, 2], [2], [2]]);
  move(2, "ask 1 2S");
  move(1, "ask 0 7H");
  expect(lines(1)).toEqual([4]);
});

test("a stand-in's move forgets no ask", () => {
  const { at, move, lines } = stagedTable(MEMORY);
  move(0, "ask 3 7S");
  move(0, "ask 1 5S");
  at.run((draft) => {
    const { play } = draft.table;
    if (play) handToBot(draft, play, peopleAt(draft.table)[1], "absent");
  });
  at.advanceTo(at.now + SECOND);
  expect(at.moves[2]).toMatchObject({ seat: 1, id: null });
  expect(lines(1).slice(0, 3)).toEqual([0, 1, 2]);
});

test("a stored table that lacks the moves made in person finds them in its log", () => {
  const { at, move, lines } = afterPlannedAsk();
  delete at.table.play?.lastInPerson;
  move(2, "ask 1 2S");
  expect([lines(0), lines(1)]).toEqual([
    [2, 3],
    [0, 1, 2, 3],
  ]);
});

test.each([
  "claim low-S 1 1 1 1 1 1",
  "claim low-S 0 0 0 0 0 0",
  "claim high-C 0 0 0 0 0 0",
  "ask 1 4S",
])("the answer to %s with an old `seen` tells nothing of a forgotten ask", (probe) => {
  const answers = ["ask 1 5S", "ask 1 5H"].map((forgotten) => {
    const { move } = stagedTable(MEMORY);
    move(0, forgotten);
    move(1, "ask 0 7H");
    move(0, "ask 1 3H");
    try {
      move(0, probe, 0);
    } catch (error) {
      return String(error);
    }
    return "played";
  });
  expect(answers[0]).toContain("moved on");
  expect(answers[1]).toBe(answers[0]);
});

test("at a Memory table, an ask that is still shown holds up no claim of another half-suit", () => {
  const { at, move } = stagedTable(MEMORY);
  move(0, "ask 1 3H");
  move(2, "claim low-S 0 0 0 2 2 2", 0);
  expect(at.moves[1].move).toContain("claim");
});

test("an early ending uncovers the log for whoever asks for lines", () => {
  const { at, see } = afterPlannedAsk();
  for (const id of "0123") at.run((draft) => resign(draft, id));
  expect(linesFor(at.game, see(null), at.moves).map(({ n }) => n)).toEqual([0, 1, 2]);
});
