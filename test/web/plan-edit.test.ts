import { expect, test } from "vitest";
import type { Plan } from "../../shared/games/fish-eat-fish/types.ts";
import { rebased } from "../../web/games/plan-edit.ts";

const [first, second, added] = ["a1-a2", "a2-a3", "e1-e2"].map((move) => ({ move }));

test.each<[string, Plan, Plan, Plan, Plan]>([
  ["stays while the saved plan waits", {}, { moves: [added] }, {}, { moves: [added] }],
  [
    "loses only the move that the saved plan has played",
    { moves: [first, second] },
    { moves: [first, second, added] },
    { moves: [second] },
    { moves: [second, added] },
  ],
  [
    "outlasts a saved plan that is used up",
    { defend: ["2"] },
    { defend: ["2", "2", "shark"] },
    {},
    { defend: ["2", "shark"] },
  ],
  [
    "follows the saved plan in parts that it left alone",
    { moves: [first] },
    { moves: [first], defend: ["3"] },
    { attack: "5" },
    { attack: "5", defend: ["3"] },
  ],
  [
    "keeps a list that another device began",
    {},
    { moves: [added] },
    { moves: [first] },
    { moves: [first, added] },
  ],
  [
    "keeps another device's addition, and its own removal",
    { moves: [first] },
    { moves: [added] },
    { moves: [first, second] },
    { moves: [added, second] },
  ],
  [
    "keeps a second copy that another device added",
    { defend: ["2"] },
    { defend: ["2", "3"] },
    { defend: ["2", "2"] },
    { defend: ["2", "2", "3"] },
  ],
  [
    "does not double what has been saved already",
    {},
    { moves: [{ card: "2", move: "a1xa2" }] },
    { moves: [{ move: "a1xa2", card: "2" }] },
    { moves: [{ move: "a1xa2", card: "2" }] },
  ],
  ["keeps a part switched off", { place: true }, {}, { place: true }, {}],
])("an unsaved edit %s", (_, from, to, saved, expected) => {
  expect(rebased({ from, to }, saved)).toEqual(expected);
});
