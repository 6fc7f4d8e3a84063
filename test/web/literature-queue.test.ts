import { expect, test } from "vitest";
import { certainties } from "../../shared/games/literature/certainty.ts";
import { engine } from "../../shared/games/literature/engine.ts";
import { DEFAULTS } from "../../shared/games/literature/options.ts";
import { objectionToPlan } from "../../shared/games/literature/plans/objection.ts";
import { trimmed } from "../../shared/games/literature/plans/parts.ts";
import type { Plan, View } from "../../shared/games/literature/types.ts";
import { hasTurnToCome, likeliestHalf } from "../../web/games/literature/draft.ts";
import { lesson } from "../../web/games/literature/teaching/lesson.ts";
import {
  ghostsOf,
  hasNextMove,
  stillPossible,
  withMove,
  withoutCard,
} from "../../web/games/literature/plans/queue.ts";
import { changedStanding, withStanding } from "../../web/games/literature/plans/standing.ts";
import { nextTurnInWords } from "../../web/games/literature/plans/queue-words.ts";

const begun = engine.begin(6, DEFAULTS, { ...lesson.start, first: 1 });
if (!begun.ok) throw new Error(begun.message);
/** The hand is 2H 3H 4H, 9S TS JS QS and 5C. */
const view: View = engine.view(begun.value, 0);
const voice = { names: ["Ana", "Ben", "Chi", "Dev", "Eli", "Fay"], you: 0 };
const five = { of: 1, card: "5H" };
const king = { of: 5, card: "KS" };

test("queued asks keep their order, and one card is asked of one player", () => {
  const plan = withMove({ passTo: 2, asks: [five] }, { kind: "ask", ...king }, null);
  expect(plan).toEqual({ passTo: 2, asks: [five, king] });
  expect(withMove(plan, { kind: "ask", of: 3, card: "5H" }, null).asks).toEqual([
    king,
    { of: 3, card: "5H" },
  ]);
  expect(withoutCard(plan, "5H")).toEqual({ passTo: 2, asks: [king] });
});

test("asks that have become impossible do not stop the rest from being saved", () => {
  const now = { ...view, counts: view.counts.with(3, 0) };
  const plan = {
    asks: [{ of: 1, card: "2H" }, five, { of: 1, card: "9D" }, { of: 3, card: "AS" }],
  };
  expect(objectionToPlan(plan, now)).toBeDefined();
  expect(stillPossible(plan, now, null)).toEqual({ asks: [five] });
});

test("an ask that has become a sure miss goes, and one queued as a sure miss stays", () => {
  const asked = { n: 0, seat: 1, event: { kind: "ask", of: 2, card: "5H", hit: false } } as const;
  const known = certainties(view, [asked]);
  expect(stillPossible({ asks: [five, king] }, view, known).asks).toEqual([king]);
  const meant = withMove({}, { kind: "ask", ...five }, known);
  expect(stillPossible(meant, view, known).asks).toEqual([{ ...five, signal: true }]);
});

test("a ghost has its place in the plan, and odds only where they are given", () => {
  const asks = [five, { of: 3, card: "5H" }, king];
  expect(Object.fromEntries(ghostsOf({ asks }, { "ask 1 5H": 0.25 }, true))).toEqual({
    "5H": { of: 1, order: 1, chance: 0.25, suggested: true },
    KS: { of: 5, order: 3, chance: null, suggested: true },
  });
});

test("standing choices and a pass are no next move", () => {
  expect(hasNextMove({ takeKnown: true, passTo: 2 })).toBe(false);
  expect(hasNextMove({ asks: [five] })).toBe(true);
});

test("a player who waits without cards has no turn to plan", () => {
  expect([view, { ...view, hand: [] }].map(hasTurnToCome)).toEqual([true, false]);
});

test.each<[string, Plan, Plan, Plan, Plan]>([
  ["a claim is kept for the player", {}, {}, {}, { tellCertain: true }],
  [
    "remembered choices go into a plan",
    { tellCertain: true },
    {},
    { takeKnown: true, claimCertain: true, tellCertain: false },
    { takeKnown: true, claimCertain: true },
  ],
  [
    "a choice that was turned off stays out of a suggestion",
    { takeKnown: true, tellCertain: true, passTo: 2 },
    {},
    { takeKnown: false, claimCertain: false, tellCertain: false },
    { passTo: 2 },
  ],
  [
    "this game's choices outrank the device's",
    {},
    { takeKnown: true, tellCertain: true },
    { takeKnown: false, claimCertain: true },
    { takeKnown: true, tellCertain: true },
  ],
])("%s", (_, plan, saved, remembered, expected) => {
  expect(trimmed(withStanding(plan, saved, remembered, DEFAULTS))).toEqual(expected);
});

test.each([false, "facts"] as const)(
  "a notebook that is %s gets no standing choices",
  (notebook) => {
    const options = { ...DEFAULTS, notebook };
    expect(withStanding({ asks: [five] }, {}, { takeKnown: true }, options)).toEqual({
      asks: [five],
    });
  },
);

test("only a choice that was changed is remembered", () => {
  expect(changedStanding({ tellCertain: true }, { tellCertain: true, takeKnown: false })).toEqual(
    {},
  );
  expect(changedStanding({ tellCertain: true }, { claimCertain: true })).toEqual({
    claimCertain: true,
    tellCertain: false,
  });
  expect(changedStanding({ takeKnown: true }, {})).toEqual({ takeKnown: false });
});

test.each<[Plan, string]>([
  [{ takeKnown: true }, "Plan your next turn: tap a card that you want, then whom to ask."],
  [{ asks: [king] }, "Next turn: ask Fay for the K♠."],
  [{ asks: [five] }, "Next turn: ask Ben for the 5♥ (25%)."],
  [
    { takeKnown: true, asks: [five, { ...five, card: "6C" }, king, { ...king, of: five.of }] },
    "Next turn: take any certain card, then ask Ben for the 5♥ 6♣, Fay for the K♠ and Ben for the K♠.",
  ],
  [
    { asks: [king], claim: { half: "high-S", holders: [0, 0, 0, 0, 0, 4] } },
    "Next turn: ask Fay for the K♠. Then claim the high spades.",
  ],
])("the foot words %j", (plan, words) => {
  expect(nextTurnInWords(plan, { "ask 1 5H": 0.25 }, voice, false)).toBe(words);
});

test("the open half-suit follows the first lead that can be asked in, or else is the fullest", () => {
  expect(likeliestHalf(view, [null, "9D", "6C", "5H"])).toBe("low-C");
  expect(likeliestHalf(view, [])).toBe("high-S");
  expect(likeliestHalf({ ...view, hand: [] }, ["5H"])).toBeNull();
});
