import { globSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { refuse } from "../../shared/refusal.ts";
import { spanInWords } from "../../shared/time.ts";
import { listed } from "../../shared/voice.ts";
import { inLanguage } from "../../shared/wording/language.ts";
import { languageFor } from "../../shared/wording/languages.ts";
import { message } from "../../shared/wording/message.ts";
import { PSEUDO } from "../../shared/wording/pseudo.ts";

const cards = message("{name} holds {count, plural, one {# card} other {# cards}}.");

test("a message is English unless a language is asked for, and only while it is", () => {
  expect(inLanguage(PSEUDO, () => cards({ name: "Ana", count: 1 }))).toBe("Ana ĥóĺďš 1 çáŕď.");
  expect(cards({ name: "Ana", count: 2 })).toBe("Ana holds 2 cards.");
});

test("a value stays text, whatever it looks like", () => {
  const name = "{count} # $& \\u0041";
  expect(cards({ name, count: 2 })).toBe(`${name} holds 2 cards.`);
});

test("a branch is chosen by exact number, then by plural, and nests", () => {
  const left = message(
    "{count, plural, =0 {None} one {# for {who, select, you {you} other {them}}} other {# left}}",
  );
  const cases = [
    [0, "you"],
    [1, "you"],
    [1, "constructor"],
    [1200, "you"],
  ];
  expect(cases.map(([count, who]) => left({ count, who }))).toEqual([
    "None",
    "1 for you",
    "1 for them",
    "1,200 left",
  ]);
});

test("a refusal is worded when it is read", () => {
  const refusal = refuse("no", message("Not now."));
  expect([inLanguage(PSEUDO, () => refusal.message), refusal.message]).toEqual([
    "Ñóţ ñóŵ.",
    "Not now.",
  ]);
});

test("lists and durations follow the language", () => {
  const write = () => [listed(["1", "2", "3"]), spanInWords(3 * 86_400_000)];
  expect(write()).toEqual(["1, 2 and 3", "3 days"]);
  expect(inLanguage(PSEUDO, write).join()).not.toMatch(/[a-z]/i);
});

test.each([
  [["EN-xa"], "en-XA"],
  [["fr", "en-US", "en-XA"], "en"],
  [[null, "tlh"], "en"],
])("a reader of %j gets %s", (tags, tag) => expect(languageFor(...tags).tag).toBe(tag));

test("every entry of every catalogue compiles, and has no plain letter in the pseudo-language", async () => {
  const files = globSync("{shared,worker,web}/**/{messages,*.messages}.ts");
  expect(files).not.toEqual([]);
  for (const file of files) {
    for (const [key, entry] of Object.entries(await import(resolve(file)))) {
      const text = inLanguage(PSEUDO, () => entry()).replace(/<\/?\w+\/?>|NaN/g, "");
      expect(text, `${file}: ${key}`).not.toMatch(/[a-z]/i);
    }
  }
});
