import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { literature } from "../../../../shared/games/literature/index.ts";
import { oddsFrom } from "../../../../shared/games/literature/odds/index.ts";
import { deduce, holderOf } from "../../../../shared/games/literature/knowledge.ts";
import {
  dailyDeduction,
  dateOf,
  dayOf,
} from "../../../../shared/games/literature/puzzles/daily.ts";
import type { Deduction } from "../../../../shared/games/literature/puzzles/deduction.ts";
import { SOLVER } from "../../../../shared/games/literature/puzzles/position.ts";
import { recordOf } from "../../../../shared/games/literature/puzzles/record.ts";
import { isInference, movesCited } from "../../../../shared/games/literature/puzzles/solution.ts";
import {
  afterAnswer,
  dayToShow,
  lengthOn,
} from "../../../../shared/games/literature/puzzles/streak.ts";
import { replay } from "../../../../shared/record/replay.ts";
import { DAY } from "../../../../shared/time.ts";

const MONDAY = Date.UTC(2026, 11, 28) / DAY;

let made: Deduction[] | undefined;
const year = () =>
  (made ??= Array.from({ length: 366 }, (_, later) => dailyDeduction(MONDAY + later)));

describe("a year of daily puzzles", { timeout: 120_000 }, () => {
  test("each replays to a position whose exact odds leave one holder, by steps that are all certain", () => {
    for (const puzzle of year()) {
      const played = replay(recordOf(puzzle), () => literature);
      if (!played.ok) throw new Error(played.message);
      const { steps } = played.value;
      const { state } = steps[steps.length - 1];
      expect(literature.view(state, SOLVER)).toEqual(puzzle.view);
      expect(state.hands[puzzle.holder]).toContain(puzzle.card);

      const odds = oddsFrom(puzzle.view, steps);
      for (const { seat, card, held } of puzzle.solution)
        expect(odds.of(card)[seat]).toBe(Number(held));
      const { card, holder: seat } = puzzle;
      expect(puzzle.solution.at(-1)).toMatchObject({ card, seat, held: true });
    }
  });

  test("no single ask gives the answer away, and the asks that the solution cites are enough", () => {
    for (const { view, log, card, holder, solution } of year()) {
      for (const line of log) expect(holderOf(deduce(view, [line]), card)).toBeNull();
      const cited = movesCited(solution);
      const needed = log.filter(({ n }) => cited.has(n));
      expect(holderOf(deduce(view, needed), card)).toBe(holder);
    }
  });

  test("no two are alike, and every other seat is often the answer", () => {
    expect(new Set(year().map(({ start }) => JSON.stringify(start))).size).toBe(366);
    for (const seat of [1, 2, 3, 4, 5])
      expect(year().filter(({ holder }) => holder === seat).length).toBeGreaterThan(36);
  });

  test("each day from Monday to Sunday asks for more than the last", () => {
    const effort = [0, 0, 0, 0, 0, 0, 0];
    for (const [later, { solution }] of year().slice(0, 364).entries())
      effort[later % 7] += movesCited(solution).size + solution.filter(isInference).length;
    for (let day = 1; day < 7; day++) expect(effort[day]).toBeGreaterThan(effort[day - 1]);
  });

  // A device that is offline runs an older release, and must still set the same puzzle.
  test("a date keeps its puzzle from one release to the next", () => {
    const all = year().map(({ start, log, card }) => [start, log, card]);
    const digest = createHash("sha256").update(JSON.stringify(all)).digest("hex");
    expect(digest.slice(0, 16)).toMatchInlineSnapshot(`"776bb0af112b38ac"`);
  });
});

test.each(["2027-02-29", "2027-13-01", "2027-1-1", "2027-01-01T00:00", "today", ""])(
  "%j is not a date",
  (text) => expect(dayOf(text)).toBeNull(),
);

test.each(["0001-01-01", "1969-12-31", "2028-02-29", "9999-12-31"])("%s has a puzzle", (date) => {
  const day = dayOf(date) ?? NaN;
  expect(dateOf(day)).toBe(date);
  expect(dailyDeduction(day).holder).not.toBe(SOLVER);
});

describe("a streak", () => {
  const two = afterAnswer(afterAnswer(null, 10, 3, 3), 11, 4, 4);

  test("grows by a right answer each day, and lasts until a day is missed", () => {
    expect([11, 12, 13].map((day) => lengthOn(two, day))).toEqual([2, 2, 0]);
    expect(afterAnswer(two, 13, 1, 1)).toMatchObject({ length: 1, best: 2 });
  });

  test("ends at a wrong answer, which a second does not mend", () => {
    const ended = afterAnswer(two, 12, 1, 2);
    expect(ended).toEqual({ day: 12, answer: 1, length: 0, best: 2 });
    expect(afterAnswer(ended, 12, 2, 2)).toEqual(ended);
  });

  test("survives a flight west, but a clock that was far ahead holds nobody in the future", () => {
    expect([9, 10, 11, 12].map((today) => dayToShow(two, today))).toEqual([9, 11, 11, 12]);
  });
});
