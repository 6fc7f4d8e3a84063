import * as m from "./phrases.messages.ts";

/** What can be said at a strangers' table. A line stores the code, and each reader gets it in their language. */
export const PHRASES = [
  "hello",
  "goodLuck",
  "wellPlayed",
  "thanks",
  "oops",
  "sorry",
  "backSoon",
  "goodGame",
  "playAgain",
  "goodbye",
] as const;
export type Phrase = (typeof PHRASES)[number];

const WORDS: Readonly<Record<Phrase, () => string>> = m;

export function phraseInWords(phrase: Phrase): string {
  return WORDS[phrase]();
}
