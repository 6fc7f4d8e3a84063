import { pick, type Random } from "../../shared/random.ts";

const NUMBERS = [0, 1, 2, 3, 5, 7, 8, 99, -1, 0.5, 2 ** 31, 2 ** 53, 1e308];
const WORDS = ["", " ", "__proto__", "constructor", "toString", "length", "0", "-1", "1e999"];
const SIGNS = ['"', "\\", "%", "%zz", "\0", "\n", "\ud800", "\u202e", "ß", "ﷺ", "♠", "♤", "🐟"];
const SHAPES = [null, true, false, [], {}, [[]], [null], { length: 1e9 }, { toString: 1 }];
const ODD_TEXTS = [...WORDS, ...SIGNS, "9".repeat(400), "x".repeat(3000)];

/** Text with a piece cut out, repeated or put in. */
export function mutatedText(text: string, random: Random): string {
  const from = random.below(text.length + 1);
  const to = from + random.below(4);
  const pieces = [
    "",
    text.slice(from, to).repeat(2),
    pick(ODD_TEXTS, random),
    String(random.below(10)),
    String.fromCharCode(32 + random.below(95)),
  ];
  const rest = random.below(10) === 0 ? "" : text.slice(to);
  return text.slice(0, from) + pick(pieces, random) + rest;
}

/** A JSON value with one part changed. It stays near a valid one, and so gets past the first checks. */
export function mutated(value: unknown, random: Random): unknown {
  const odd = () => pick(pick([NUMBERS, ODD_TEXTS, SHAPES], random), random);
  if (random.below(8) === 0) return odd();
  if (typeof value === "string") return mutatedText(value, random);
  if (typeof value === "number") return pick(NUMBERS, random);
  const entries = Object.entries(value ?? {});
  if (entries.length === 0) return odd();
  const index = random.below(entries.length);
  const [key, child] = entries[index];
  const edits = [
    [],
    [entries[index], [pick(WORDS, random), child]],
    [[key, pick(entries, random)[1]]],
  ];
  const edit = random.below(4) === 0 ? pick(edits, random) : [[key, mutated(child, random)]];
  const changed = entries.toSpliced(index, 1, ...edit);
  return Array.isArray(value) ? changed.map(([, item]) => item) : Object.fromEntries(changed);
}

/** JSON text that is wrong in its content or, now and then, as JSON. */
export function mutatedJson(value: unknown, random: Random): string {
  if (random.below(8) === 0) return mutatedText(JSON.stringify(value), random);
  if (random.below(40) === 0) {
    const nest = "[".repeat(900) + "]".repeat(900);
    return JSON.stringify(mutated(value, random)).replace(/null|\d+(?=[,}\]])/, nest);
  }
  const once = mutated(value, random);
  return JSON.stringify(random.below(4) === 0 ? mutated(once, random) : once);
}
