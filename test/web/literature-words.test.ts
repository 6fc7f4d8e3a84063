import { expect, test } from "vitest";
import { DEFAULTS } from "../../shared/games/literature/options.ts";
import type { View } from "../../shared/games/literature/types.ts";
import { inLanguage } from "../../shared/wording/language.ts";
import { PSEUDO } from "../../shared/wording/pseudo.ts";
import { planInWords, statusOf } from "../../web/games/literature/plans/words.ts";
import { emptyHandNote, underWay } from "../../web/games/literature/prompt.ts";

const voice = { names: ["#1 Ана", "Максимилиана Волкова", "#3 Ана", "Дев"], you: 0 };

test.each([
  ["any-time", 1, true],
  ["own-turn", 0, true],
  ["own-turn", 1, false],
] as const)(
  "with claims at %s and seat %i to play, an empty hand is told to claim: %s",
  (claims, turn, told) => {
    const view: View = {
      options: { ...DEFAULTS, claims },
      turn,
      seat: 0,
      hand: [],
      counts: [0, 2, 2, 2],
      open: ["low-S"],
      won: {},
      asksFrom: 0,
    };
    expect(emptyHandNote(view).includes("You can still claim")).toBe(told);
  },
);

test("unsaved changes say that nothing plays only while no plan is saved", () => {
  const status = (saved: boolean) => statusOf({ saved, edited: true, onTurn: false });
  expect(status(false)).toBe("Not saved. Nothing here plays until you save.");
  expect(status(true)).toBe("Not saved. Your earlier plan still plays until you save.");
});

test("an ask on its way names its target in full", () => {
  expect(underWay({ kind: "ask", of: 1, card: "QS" }, voice)).toBe(
    "Asking Максимилиана Волкова for the Q♠…",
  );
});

test("a plan's summary follows the language, down to its cards", () => {
  const plan = {
    asks: [
      { of: 1, card: "QS" },
      { of: 3, card: "XR" },
    ],
    claim: { half: "eights", holders: [0, 0, 0, 2, 2, 0] },
    passTo: 2,
  } as const;
  expect(inLanguage(PSEUDO, () => planInWords(plan, voice, DEFAULTS)).join()).not.toMatch(/[a-z]/i);
});
