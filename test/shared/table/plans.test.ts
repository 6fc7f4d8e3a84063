import { expect, test, vi } from "vitest";
import { handToBot, resign } from "../../../shared/table/people/absence.ts";
import { nextDue, settle } from "../../../shared/table/time/due.ts";
import { peopleAt } from "../../../shared/table/state.ts";
import { SECOND } from "../../../shared/time.ts";
import { game } from "../games/literature/positions.ts";
import { stagedTable } from "./staged-table.ts";

const ORDER = { claimCertain: true };

function watchedTable() {
  const order = vi.fn(() => null);
  const follow = vi.fn(game.plans.follow);
  const plans = { ...game.plans, follow, standing: { isIn: () => true, move: order } };
  return { ...stagedTable({}, { ...game, plans }), order, follow };
}

test("an order is worked out once for each position, however often plans are saved", () => {
  const { at, plan, move, order } = watchedTable();
  for (const [seat, wanted] of [
    [1, ORDER],
    [2, ORDER],
    [1, ORDER],
    [2, null],
    [2, ORDER],
  ] as const) {
    plan(seat, wanted);
    at.advanceTo(at.now);
  }
  expect(order).toHaveBeenCalledTimes(2);
  move(0, "ask 1 4S");
  at.advanceTo(at.now);
  expect(order).toHaveBeenCalledTimes(4);
});

test("saving an unchanged plan follows no plan, changes nothing and sets no alarm", () => {
  const { at, plan, follow } = watchedTable();
  plan(0, ORDER);
  at.advanceTo(at.now);
  const before = at.table;
  follow.mockClear();
  plan(0, { ...ORDER });
  expect(follow).not.toHaveBeenCalled();
  expect(at.table).toEqual(before);
  expect(nextDue(at.table)).toBeGreaterThan(at.now);
});

test("a bot that is due moves although a plan has just been saved", () => {
  const { at, plan } = stagedTable();
  at.run((draft) => resign(draft, "0"));
  at.now += SECOND;
  plan(1, ORDER);
  at.run(settle);
  expect(at.moves).toMatchObject([{ seat: 0 }]);
});

test.each([
  ["absent", expect.stringMatching(/^Skipped asking .* Your plan was cleared when a bot took/)],
  ["resigned", null],
] as const)("what someone %s is told when a bot takes their seat", (presence, planNote) => {
  const { at, plan, move, see } = stagedTable();
  plan(1, { ...ORDER, asks: [{ of: 0, card: "5S" }] });
  move(0, "ask 1 5S");
  at.run((draft) => {
    const { play } = draft.table;
    if (play) handToBot(draft, play, peopleAt(draft.table)[1], presence);
  });
  expect(see(1)).toMatchObject({ plan: null, planNote });
});
