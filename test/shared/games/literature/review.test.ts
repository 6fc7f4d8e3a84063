import { expect, test } from "vitest";
import { cardsIn } from "../../../../shared/games/literature/cards.ts";
import { literature } from "../../../../shared/games/literature/index.ts";
import { replay } from "../../../../shared/record/replay.ts";
import { turningPointsOf } from "../../../../shared/record/turning-points.ts";

const LOW_CLUBS = [["2C", "3C", "4C", "5C", "6C"], [], ["7C"], []];

/** Ana moves first. Each seat gets its given cards, and then others in the deck's order. */
function played(given: string[][], moves: [number, string][]) {
  const rest = cardsIn("no-8s").filter((card) => !given.flat().includes(card));
  const hands = given.map((cards) => [
    ...cards,
    ...rest.splice(0, 48 / given.length - cards.length),
  ]);
  const names = ["Ana", "Ben", "Chi", "Dev", "Eli", "Fay"].slice(0, given.length);
  const replayed = replay(
    {
      format: 1,
      game: "literature",
      seats: given.length,
      names,
      start: { first: 0, hands },
      moves,
    },
    () => literature,
  );
  if (!replayed.ok) throw new Error(replayed.message);
  return replayed.value;
}

const pointsOf = (given: string[][], moves: [number, string][]) => [
  ...turningPointsOf(played(given, moves)),
];

test("a claim's odds are the claimer's own: one unseen card lies with any of three seats", () => {
  expect(pointsOf(LOW_CLUBS, [[0, "claim low-C 0 0 0 0 0 2"]])).toMatchObject([
    { n: 0, seat: 0, tone: "good", title: "A right claim at 33%", alternatives: [] },
  ]);
});

test("a claim that could not be right is shown the likeliest one", () => {
  expect(pointsOf(LOW_CLUBS, [[0, "claim low-C 0 0 0 0 0 0"]])).toMatchObject([
    {
      tone: "poor",
      title: "A wrong claim at 0%",
      alternatives: [{ seat: 0, choices: [{ choice: "7♣ with Chi", result: "33%" }] }],
    },
  ]);
});

test("a claim that is likelier by less than the figures show is not offered", () => {
  const given = [["2C"], ["3C", "4C", "5C", "6C", "7C"], [], [], [], []];
  // Five cards are likelier to be shared between two teammates than to lie with one.
  expect(pointsOf(given, [[0, "claim low-C 0 2 2 2 2 2"]])).toMatchObject([
    { title: "A wrong claim at <1%", alternatives: [] },
  ]);
});

test("a certain card is missed only by losing the turn, and is told once", () => {
  const given = [["2C", "2S"], ["3C", "4C", "9C", "9S"], ["3S", "4S"], ["TS"]];
  const opening: [number, string][] = [
    [0, "ask 1 3C"],
    [0, "ask 1 3S"],
  ];
  const points = pointsOf(given, [...opening, [1, "ask 0 TS"], [0, "ask 1 4S"], [1, "ask 0 TS"]]);
  expect(points).toMatchObject([{ n: 2, seat: 1, tone: "poor", title: "A certain card missed" }]);
  expect(points[0].text).toBe("Ben lost the turn, but could first have taken the 3♣ from Ana.");
  expect(pointsOf(given, [...opening, [1, "ask 0 3C"], [1, "ask 0 TS"]])).toEqual([]);
});

test("a certain claim that is left is a fault only if the team never wins it", () => {
  const given = [["2C", "3C", "4C", "5C", "6C", "7C", "2S"], [], ["3S"], []];
  const miss: [number, string] = [0, "ask 1 3S"];
  const about = (moves: [number, string][]) =>
    pointsOf(given, moves).filter(({ text }) => text.includes("low clubs"));
  expect(about([miss])).toMatchObject([{ n: 0, tone: "poor", title: "A certain claim missed" }]);
  expect(about([miss, [0, "claim low-C 0 0 0 0 0 0"]])).toMatchObject([
    { n: 0, tone: "plain", title: "A certain claim put off" },
    { n: 1, tone: "good", title: "A certain claim" },
  ]);
});
