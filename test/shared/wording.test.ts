import { globSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test, vi } from "vitest";
import { allEntries } from "../../scripts/build/catalogues.ts";
import { teamOf } from "../../shared/game.ts";
import { literature } from "../../shared/games/literature/index.ts";
import { refuse } from "../../shared/refusal.ts";
import { spanInWords } from "../../shared/time.ts";
import { listed } from "../../shared/voice.ts";
import { inLanguage } from "../../shared/wording/language.ts";
import { faultsIn } from "../../shared/wording/faults.ts";
import { languageFor, translated, TRANSLATIONS } from "../../shared/wording/languages.ts";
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

test("a team's name is worded when it is read, and not when the teams are counted", () => {
  const translate = vi.fn(PSEUDO.translate);
  inLanguage({ ...PSEUDO, translate }, () => {
    expect(teamOf(literature, 3)).toBe(1);
    expect(translate).not.toHaveBeenCalled();
    expect(literature.teams.join()).toMatch(/^[^a-z]+,[^a-z]+$/i);
  });
  expect(JSON.stringify(literature.teams)).toBe('["Kelp","Coral"]');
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
  [["fr", "es-419", "en"], "es"],
  [["ta-IN"], "ta"],
])("a reader of %j gets %s", (tags, tag) => expect(languageFor(...tags).tag).toBe(tag));

const language = (dir, messages) => translated("xx", { name: "", locale: "es", dir, messages });

test("a message that is missing, empty or faulty comes out in English", () => {
  const messages = { "Hello, {name}": "Hola, {name}", Empty: "", "Bye, {name}": "Adiós, {nombre}" };
  const say = (text) => inLanguage(language("ltr", messages), () => message(text)({ name: "Ana" }));
  expect([...Object.keys(messages), "New"].map(say)).toEqual([
    "Hola, Ana",
    "Empty",
    "Bye, Ana",
    "New",
  ]);
});

test("a word has a translation for each of its senses", () => {
  const spanish = language("ltr", { Open: "Abrir", "Open // a table": "Abierta" });
  const both = () => [message("Open")(), message("Open", "a table")()];
  expect([both(), inLanguage(spanish, both)]).toEqual([
    ["Open", "Open"],
    ["Abrir", "Abierta"],
  ]);
});

test("in a right-to-left sentence each value keeps its own direction, but a link stays bare", () => {
  const write = () =>
    message("{card} {count} {link}")({ card: "10♠", count: 3, link: "https://a.test" });
  expect(inLanguage(language("rtl", {}), write)).toBe("\u206810♠\u2069 3 https://a.test");
});

test.each([
  ["{n} cards", "{n, plural, one {una carta} other {# cartas}}", undefined],
  ["{n, plural, one {It is} other {They are}}", "Hay", undefined],
  ["{name} won", "Ganó {nombre}", "has the unknown placeholder {nombre}"],
  ["{n, plural, other {# cards}}", "{n, plural, other {cartas}}", "leaves out {n}"],
  [
    "{you, select, true {You} other {They}}",
    "{you, select, yes {Tú} other {Otra}}",
    "lacks the choice",
  ],
  ["<b>Now</b>", "<b>Ahora", "leaves out </b>"],
  ["{n} cards", "{n, plural, two {dos} other {#}}", "which this language lacks"],
  ["{n} cards", "{n, number} cartas", "not supported"],
  ["{n} cards", "{n cartas", "not valid"],
])("%s as %s has the fault: %s", (english, spanish, fault) => {
  expect(faultsIn(spanish, english, "es")[0]).toEqual(fault && expect.stringContaining(fault));
});

test.each(Object.entries(TRANSLATIONS))(
  "%s has every message and no other, each with its placeholders (npm run translations)",
  (_, { locale, messages }) => {
    const entries = allEntries();
    const faults = [...entries].flatMap(([key, { english }]) =>
      faultsIn(messages[key] ?? "", english, locale).map((fault) => `"${key}" ${fault}`),
    );
    expect(entries.size).toBeGreaterThan(2000);
    expect(faults).toEqual([]);
    expect(Object.keys(messages).filter((key) => !entries.has(key))).toEqual([]);
  },
);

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
