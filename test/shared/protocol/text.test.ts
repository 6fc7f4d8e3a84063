import * as v from "valibot";
import { expect, test } from "vitest";
import { LIMITS } from "../../../shared/limits.ts";
import { NameSchema } from "../../../shared/protocol/requests.ts";
import { startWithin } from "../../../shared/protocol/text.ts";

test.each(["Ana", "Zoë", "美咲", "محمد", "שרה", "प्रिया", "น้ำ", "علی\u200Cرضا", "👩‍👩‍👧", "<b>"])(
  "the name %s is kept as it was typed",
  (name) => expect(v.parse(NameSchema, name)).toBe(name),
);

test.each([
  ["  Ana \n\t Lee ", "Ana Lee"],
  ["\u202EAna\u0007", "Ana"],
  ["Zoe\u0308", "Zoë"],
  ["A\uD800", "A\uFFFD"],
])("the name %j is tidied to %j", (typed, name) => expect(v.parse(NameSchema, typed)).toBe(name));

test.each(["", " ", "\u200B", "\u200D", "\u3164", "\u2800", "\u0301", "\uFE0F", "\u00AD", "\0"])(
  "the invisible name %j is refused",
  (name) => expect(() => v.parse(NameSchema, name)).toThrow("visible"),
);

test("a name's length is counted in the characters that a reader sees", () => {
  expect(v.is(NameSchema, "👍🏽".repeat(LIMITS.nameLength))).toBe(true);
  expect(v.is(NameSchema, "a".repeat(LIMITS.nameLength + 1))).toBe(false);
});

test("a pile of marks on one letter is refused", () => {
  expect(v.is(NameSchema, `a${"\u0301".repeat(1000)}`)).toBe(false);
});

test.each([
  ["கோபி", 3, "கோ"],
  ["கோபி", 4, "கோபி"],
  ["a👍🏽", 4, "a"],
  ["a\u0301\u0301\u0301", 2, "a\u0301"],
])("%s cut to %i code units is %s", (text, length, start) => {
  expect(startWithin(text, length)).toBe(start);
});
