import { expect, test } from "vitest";
import { fishEatFish } from "../../../shared/games/fish-eat-fish/index.ts";
import { literature } from "../../../shared/games/literature/index.ts";

const voice = { names: ["Ana", "Ben", "Chi", "Dev"], you: 0 };

/** Each line is a seat, what it did, and the scores after that. */
function told(game, lines, victors) {
  const moves = lines.map(([seat, event, scores], n) => ({ n, seat, event, scores }));
  const { options } = game.presets[0];
  const { moments, figures } = game.highlights({ options, moves, victors }, voice);
  return { moments: moments.map(({ n, title, text }) => `${n} ${title}: ${text}`), figures };
}

const ask = (seat, card, hit) => [seat, { kind: "ask", card, hit }, [0, 0, 0, 0]];
const claim = (seat, half, winner, kelp, coral) => [
  seat,
  { kind: "claim", half, winner },
  [kelp, coral, kelp, coral],
];
const contest = (cards, sizes, scores) => [
  1,
  { kind: "reveal", seats: [0, 1], to: "b2", cards, sizes },
  scores,
];

test("Fish is decided by the winners' best run, the losers' blunder and the claim that settled it", () => {
  const { moments, figures } = told(
    literature,
    [
      ...["2C", "3C", "4C", "5C"].map((card) => ask(1, card, true)),
      ask(1, "6C", false),
      ...["9S", "TS", "QS"].map((card) => ask(0, card, true)),
      claim(0, "high-S", 0, 1, 0),
      claim(1, "low-C", 0, 2, 0),
      claim(2, "low-D", 0, 3, 0),
      claim(2, "low-H", 0, 4, 0),
      claim(2, "low-S", 0, 5, 0),
      claim(3, "high-C", 0, 6, 0),
    ],
    [0, 2],
  );
  expect(moments).toEqual([
    "5 3 cards in a row: You took the 9♠, 10♠ and Q♠ in one turn.",
    "9 A costly claim: Ben's wrong claim gave away the low clubs, making it 2 to 0.",
    "12 Out of reach: Chi claimed the low spades, making it 5 to 0.",
  ]);
  expect(figures[1]).toEqual(["4 of 5 asks won", "0 of 1 claim right"]);
});

test("a lead that was lost again decided nothing, and no move is told twice", () => {
  const { moments, figures } = told(
    fishEatFish,
    [
      contest(["3", "1"], [1, 1], [6, 4, 0, 0]),
      contest(["0", "shark"], [2, 1], [4, 6, 0, 0]),
      contest(["5", "0"], [1, 3], [7, 3, 0, 0]),
      contest(["2", "octopus"], [4, 1], [7, 3, 0, 0]),
    ],
    [0],
  );
  expect(moments).toEqual([
    "0 The first contest: You ate 1 of Ben's fish, with a 3 against a 1.",
    "2 You go ahead for good: You ate 3 of Ben's fish, with a 5 against a 0.",
    "3 The last contest: Ben's octopus called off the contest on b2.",
  ]);
  expect(figures.slice(0, 3)).toEqual([
    ["2 of 4 contests won", "4 fish eaten"],
    ["1 of 4 contests won", "2 fish eaten"],
    [],
  ]);
});

test("nobody is said to go ahead for good in a draw, or if they won from behind by a resignation", () => {
  for (const victors of [[], [2]]) {
    const { moments } = told(literature, [claim(1, "low-C", 1, 0, 1)], victors);
    expect(moments).toEqual(["0 The first claim: Ben claimed the low clubs, making it 1 to 0."]);
  }
});
