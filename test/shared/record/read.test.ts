import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readRecord, RECORD_BYTES } from "../../../shared/record/read.ts";
import { inLanguage } from "../../../shared/wording/language.ts";
import { PSEUDO } from "../../../shared/wording/pseudo.ts";
import { outcomeOf, SAMPLE, sampleWith } from "./sample.ts";

const clean = JSON.stringify(SAMPLE, null, 2);
const utf16 = (text: string) => Buffer.from(text, "utf16le");

test.each([
  ["a byte-order mark in text", `\uFEFF${clean}`],
  ["a byte-order mark in UTF-8", Buffer.from(`\uFEFF${clean}`)],
  ["UTF-16LE with a mark", utf16(`\uFEFF${clean}`)],
  ["UTF-16LE without a mark", utf16(clean)],
  ["UTF-16BE with a mark", utf16(`\uFEFF${clean}`).swap16()],
  ["UTF-16BE without a mark", utf16(clean).swap16()],
  ["CRLF", clean.replaceAll("\n", "\r\n")],
  ["no-break spaces", clean.replaceAll(" ", "\u00A0")],
  ["capitals", clean.replace(/"[^"]*"/g, (text) => text.toUpperCase())],
  ["full-width letters", clean.replace("a1xb4", "ａ１ｘｂ４")],
  ["lower case", clean.toLowerCase()],
  ["loose spaces", clean.replace(/"([^"]*)"/g, '" $1  "').replaceAll("card ", "card   ")],
  ["comments", `// Friday\n${clean.replace('"seats"', '/* two */ "seats"')} // the end`],
  ["trailing commas", clean.replace(/\n\s*[\]}]/g, ",$&")],
  ["a field named __proto__", clean.replace("{", '{"__proto__": {"end": {"reason": "x"}},')],
  ["unknown fields", sampleWith({ venue: "kitchen" })],
  ["null for optional fields", sampleWith({ end: null, names: null })],
])("a record with %s gives the clean record's result", (_, source) => {
  expect(outcomeOf(source)).toMatchObject({ ok: true, scores: [5, 0] });
  expect(outcomeOf(source)).toEqual(outcomeOf(clean));
});

test("names keep their letter case and script", () => {
  const names = ["McAna", "美咲"];
  expect(readRecord(utf16(sampleWith({ names })))).toMatchObject({ value: { names } });
});

test.each([
  ["is empty", " \n"],
  ["over 1 MB", new Uint8Array(RECORD_BYTES + 1)],
  ["over 1 MB", "é".repeat(RECORD_BYTES / 2 + 1)],
  ["not UTF-8 text at line 2, column 2", Buffer.from('{\n"é": 1}', "latin1")],
  ["line 3, column 1 should have a comma", '{\n"format": 1\n"game": "x"}'],
  ["line 1, column 4 should have a value", "[1,,]"],
  ["line 2, column 1 begins a comment that never ends", "{\n/* }"],
  ["line 1, column 2 has text with a missing quote", '{"format: 1}'],
  ["line 1, column 6 should have a colon", '{"a" 1}'],
  ["nested too deeply", "[".repeat(500_000)],
  ["nested too deeply", '{"a":'.repeat(100_000)],
  ['line 1, column 2 has "NaN"', "[NaN]"],
  ["column 2 should have a field's name in double quotes", "{1: 1}"],
  ["Text and names go in double quotes", "{'format': 1}"],
  ["should have the end of the file", "{} {}"],
  ["cut short at line 1, column 12", '{"moves": ['],
  ["one object", "[]"],
  ["format 2, which is newer", '{"format": 2}'],
  ['"moves" is missing', sampleWith({ moves: undefined })],
  ['"moves[0][1]" must be text', sampleWith({ moves: [[0, 5]] })],
  ['"moves[0]" must be a pair', sampleWith({ moves: ["a1-a2"] })],
  ['"seats" twice', sampleWith({ Seats: 3 })],
  ['"seats" is 9', sampleWith({ seats: 9 })],
  ['no game called "chess"', sampleWith({ game: "chess" })],
  ['"options.sharks"', sampleWith({ options: { sharks: 7 } })],
  ['"options.whales"', sampleWith({ options: { whales: 1 } })],
  ['"start.first"', sampleWith({ start: { first: "me" } })],
  ["newer rules", sampleWith({ rulesVersion: 999 })],
  ["who resigned", sampleWith({ end: { reason: "resigned" } })],
  ["from 0 to 1", sampleWith({ end: { reason: "resigned", seat: 2 } })],
  ["nested too deeply", clean.replace('"first": 0', `"x": ${"[".repeat(999)}${"]".repeat(999)}`)],
])("a broken record is told: %s", (cause, source) => {
  const message = expect.stringContaining(cause);
  expect(outcomeOf(source)).toEqual({ ok: false, at: null, code: "bad-record", message });
});

test.each([
  "[1 2]",
  "[]",
  sampleWith({ seats: "2" }),
  sampleWith({ seats: 2.5 }),
  sampleWith({ start: { first: "me" } }),
])("a fault in %s is told in the reader's language", (source) => {
  const told = inLanguage(PSEUDO, () => outcomeOf(source).message);
  expect(told.replace(/"[^"]*"/g, "")).not.toMatch(/[a-z]/i);
});

test("any bytes, and any value in any field, get an answer and never an exception", () => {
  const inField = (key: string) => fc.jsonValue().map((value) => sampleWith({ [key]: value }));
  const inStart = (key: string) =>
    fc.jsonValue().map((value) => sampleWith({ start: { ...SAMPLE.start, [key]: value } }));
  const sources = fc.oneof(
    fc.uint8Array(),
    fc.nat(clean.length).map((cut) => clean.slice(0, cut) + clean.slice(cut + 1)),
    ...[...Object.keys(SAMPLE), "end", "names"].map(inField),
    ...Object.keys(SAMPLE.start).map(inStart),
  );
  fc.assert(
    fc.property(sources, (source) => {
      const outcome = outcomeOf(source);
      expect(outcome.ok ? outcome.scores : outcome.message).not.toHaveLength(0);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("a record in a chat app's code fence reads as a bare one does", () => {
  const bare = '{"format": 1, "game": "literature", "seats": 6, "start": {}, "moves": []}';
  expect(readRecord(`\n\`\`\`json\n${bare}\n\`\`\`\n`)).toEqual({
    ok: true,
    value: JSON.parse(bare),
  });
});
