import { expect, test } from "vitest";
import { ENGLISH, inLanguage } from "../../../shared/wording/language.ts";
import { gamesLetter } from "../../../worker/mail/letters.ts";

const site = "https://longline.example";
const written = () =>
  gamesLetter(
    { address: "ana@example.com", site },
    { name: "Ana", zone: "UTC" },
    { items: [{ table: "a", game: "literature", summary: null, words: "Ben passed." }], more: 0 },
    "key",
  );

test("in a right-to-left mail, every line but a link or the signature's dashes is marked so", () => {
  const { subject, text, language } = inLanguage({ ...ENGLISH, tag: "ar", dir: "rtl" }, written);
  const unmarked = [subject, ...text.split("\n")].filter((line) => /^[^\u200f]/.test(line));
  expect(unmarked).toEqual([
    `${site}/g/a`,
    "-- ",
    `${site}/sign-in`,
    `${site}/email/unsubscribe#key=key`,
  ]);
  expect(language).toBe("ar");
});

test("an English mail has no marks of direction", () => {
  expect(JSON.stringify(written())).not.toMatch(/[\u200e\u200f\u2066-\u2069]/);
});
