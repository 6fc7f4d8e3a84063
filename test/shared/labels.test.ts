import { expect, test } from "vitest";
import { labelsOf } from "../../shared/labels.ts";

test("a plain name is its own label, and a free seat has none", () => {
  const names = ["Ana", "", "Anabel", "小魚", "", "Player 10", "Player 11", "கா", "கி"];
  expect(labelsOf(names)).toEqual(names);
});

test.each([
  ["Ana", "Ana"],
  ["Ana", "ANA"],
  ["Zoe", "Zoë"],
  ["Ana", "A\u200bna\u2800"],
  ["Former player", "Former player"],
  ["Alexandria the First", "Alexandria the Second"],
])("%s and %s are told apart by their seats' numbers", (one, other) => {
  expect(labelsOf([one, "Ben", other])).toEqual([`#1 ${one}`, "Ben", `#3 ${other}`]);
});

test("a name that imitates a label is numbered too", () => {
  expect(labelsOf(["Ana", "Ana", "#2 Ana", "#3 #2 Ana"])).toEqual([
    "#1 Ana",
    "#2 Ana",
    "#3 #2 Ana",
    "#4 #3 #2 Ana",
  ]);
});
