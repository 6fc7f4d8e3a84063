import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** What lies the same way in every language: cards, Fish's table, a contest, the time line and a pointing hand. */
const UNMIRRORED = [
  "web/games/literature/card.css",
  "web/games/literature/flight.css",
  "web/games/literature/hand.css",
  "web/games/literature/ring.css",
  "web/games/literature/slots.css",
  "web/games/fish-eat-fish/contest.css",
  "web/features/review/chart.css",
  "web/games/pointer.css",
];

function declarationsIn(css: string): string[] {
  return css.replace(/\/\*.*?\*\//gs, "").match(/[\w-]+:[^;{}]+(?=;)/g) ?? [];
}

/** A value's parts, each function with its arguments counting as one. */
function partsOf(value: string): string[] {
  const flatter = value.replace(/\([^()]*\)/g, (call) => call.replace(/[()\s/]/g, "_"));
  return flatter === value ? value.split("/")[0].trim().split(/\s+/) : partsOf(flatter);
}

/** Whether a declaration treats left and right differently. A phone's notch does, whatever the language. */
function takesSides(declaration: string): boolean {
  if (declaration.includes("safe-area-inset-left")) return false;
  if (/\b(left|right)\b/.test(declaration)) return true;
  const [property, value] = declaration.split(":");
  const [first, second = first, third = first, fourth = second] = partsOf(value);
  if (property === "border-radius") return first !== second || third !== fourth;
  return /^(margin|padding|inset|border-(width|style|color))$/.test(property) && second !== fourth;
}

test.each([
  ["margin-left: auto", true],
  ["text-align: right", true],
  ["padding: 0 calc(1px + var(--a)) 0 2px", true],
  ["border-radius: 4px 0 0 4px", true],
  ["padding: 0 calc(1px + var(--a)) 2px", false],
  ["border-radius: 0 0 50% 50% / 0 0 1rem 1rem", false],
  ["margin-inline: 0 auto", false],
])("whether %s takes sides: %s", (declaration, expected) => {
  expect(takesSides(declaration)).toBe(expected);
});

test("styles say start and end, and not left and right, except in what is never mirrored", () => {
  const sided = globSync("web/**/*.css")
    .filter((path) => !UNMIRRORED.includes(path))
    .flatMap((path) =>
      declarationsIn(readFileSync(path, "utf8"))
        .filter(takesSides)
        .map((declaration) => `${path}: ${declaration}`),
    );
  expect(sided).toEqual([]);
});
