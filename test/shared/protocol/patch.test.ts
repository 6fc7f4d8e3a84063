import * as fc from "fast-check";
import { expect, test } from "vitest";
import { diff, patched } from "../../../shared/protocol/patch.ts";

// Few keys and few values, so that two objects often have parts in common.
const key = fc.constantFrom("a", "b", "0", "length");
const leaf = fc.constantFrom(null, true, 0, 1, "", "a long piece of text, dearer than a step");
function value(depth: number): fc.Arbitrary<unknown> {
  if (depth === 0) return leaf;
  const inner = value(depth - 1);
  return fc.oneof(leaf, fc.array(inner, { maxLength: 4 }), fc.dictionary(key, inner));
}
const overTheWire = <T>(sent: T): T => JSON.parse(JSON.stringify(sent));
const object = fc.dictionary(key, value(3)).map(overTheWire);

test("a patch sent as JSON turns one object into the other, and leaves the first alone", () => {
  fc.assert(
    fc.property(object, object, (before, after) => {
      const original = overTheWire(before);
      expect(patched(before, overTheWire(diff(before, after)))).toEqual(after);
      expect(before).toEqual(original);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("equal objects need no steps", () => {
  fc.assert(
    fc.property(object, (same) => {
      expect(diff(same, overTheWire(same))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("one card leaving a hand is one step", () => {
  expect(diff({ hand: ["1", "2", "3"] }, { hand: ["1", "3"] })).toEqual([["hand/1"]]);
});

test("a branch that did not change keeps its identity", () => {
  const before = { kept: { size: 1 }, turn: 0 };
  expect(patched(before, diff(before, { kept: { size: 1 }, turn: 1 })).kept).toBe(before.kept);
});
