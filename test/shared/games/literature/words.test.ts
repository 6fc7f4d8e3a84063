import { expect, test } from "vitest";
import { DEFAULTS } from "../../../../shared/games/literature/options.ts";
import { percent } from "../../../../shared/games/literature/words.ts";
import { everyNth, game, NAMES, read, sight, staged, type Position } from "./positions.ts";

const HANDS = ["2S 3S 9H", "TS JS QS TH", "4S 5S 6S 7S", "9S KS AS JH QH KH AH"];
const LOW_SPADES = "claim low-S 0 0 2 2 2 2";
const HIGH_SPADES = "claim high-S 3 1 1 1 3 3";

test.each([
  ["  ASK 3  9s ", "ask 3 9S"],
  ["ask 3 10h", "ask 3 TH"],
  ["ask 3 10 ♥\uFE0F", "ask 3 TH"],
  ["ask\t3\u00A0q♤", "ask 3 QS"],
  ["Claim LOW ♠ 0 0  2 2 2 2", LOW_SPADES],
  ["PASS 2\n", "pass 2"],
])("%j is read as %s", (typed, written) => {
  expect(game.print(read(typed))).toBe(written);
});

test.each([
  "",
  "ask 3",
  "ask -1 9S",
  "ask 3 8S",
  "ask 3 XR",
  "ask 3 9S 9H",
  "claim low-S 0 0 2",
  "claim eights 0 0 0 0 0 0",
  "pass two",
])("%j is bad notation with the usual deck", (typed) =>
  expect(game.parse(typed, DEFAULTS)).toMatchObject({ code: "bad-notation" }),
);

test("every move played reads back as it prints, in either case", () => {
  for (const { state, log } of everyNth(3).filter((one) => one.log.length > 0)) {
    const { event } = log[log.length - 1];
    expect(event).toMatchObject(read(game.print(event).toLowerCase(), state.options));
  }
});

test.each([
  [["0 ask 1 4S"], LOW_SPADES, true],
  [[`2 ${LOW_SPADES}`], LOW_SPADES, true],
  [["0 ask 1 TH"], LOW_SPADES, false],
  [[`1 ${HIGH_SPADES}`], LOW_SPADES, false],
  [[`1 ${HIGH_SPADES}`], "ask 1 TH", false],
  [[`2 ${LOW_SPADES}`], "ask 1 4S", true],
  [["0 ask 1 TH"], "ask 1 4S", true],
  [["0 ask 1 TH"], "pass 2", true],
])("whether an unseen %j outdates %s: %s", (moves, move, isStale) => {
  expect(game.outdates(staged(HANDS, moves).log[0], read(move), DEFAULTS) !== null).toBe(isStale);
});

test("a pass does not outdate a claim", () => {
  const pass = { n: 0, seat: 1, event: { kind: "pass", to: 3 } } as const;
  expect(game.outdates(pass, read(LOW_SPADES), DEFAULTS)).toBeNull();
});

function summons(position: Position, you: number) {
  const { view, log } = sight(position, you);
  return game.summons(view, log.at(-1) ?? null, { names: NAMES, you });
}

test("a summons says what happened and whose turn it is", () => {
  const position = staged(HANDS, ["0 ask 1 4S", "1 ask 0 9S"]);
  expect(summons(position, 0)).toBe("Ben asked you for the 9♠ and missed. Your turn.");
});

test("a summons names the task when it is not an ask", () => {
  const position = staged(["2S 3S 4S 5S 6S 7S", "9H TH JH", "QH", "KH AH"]);
  expect(summons(position, 0)).toBe("The game has begun. Your turn: claim a half-suit.");
});

test("a wrong claim is told with the true holders, the score and the turn", () => {
  const { log } = staged(HANDS, ["2 claim low-S 2 2 2 2 2 2"]);
  expect(game.describe(log[0], { names: NAMES, you: 1 }, DEFAULTS)).toBe(
    "Chi claimed the low spades wrongly: Ana held the 2♠ and 3♠. They go to your team. The turn goes to you.",
  );
});

test("only a certainty reads as 0% or 100%", () => {
  expect([0, 1e-9, 0.01, 0.426, 0.99, 1 - 1e-9, 1].map(percent).join(" ")).toBe(
    "0% <1% 1% 43% 99% >99% 100%",
  );
});
