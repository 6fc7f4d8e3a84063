import * as v from "valibot";
import { LIMITS } from "../limits.ts";

/** Control codes, and the direction marks with which a name could turn the rest of a sentence round. */
const DISRUPTIVE = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;
/** Characters that draw nothing by themselves. U+2800 is the blank Braille pattern. */
const INVISIBLE = /[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]/gu;
/** A letter with its marks, or an emoji, can take several code units; this bounds a pile of marks on one letter. */
const UNITS_PER_CHARACTER = 8;

export function oneLine(text: string): string {
  return text.toWellFormed().normalize().replace(/\s+/g, " ").replace(DISRUPTIVE, "").trim();
}

export function isVisible(text: string): boolean {
  return text.replace(INVISIBLE, "") !== "";
}

/** The start of a text, up to `count` characters as a reader would count them. */
export function firstCharacters(text: string, count: number): string {
  if (text.length <= count) return text;
  let seen = 0;
  for (const { index } of new Intl.Segmenter().segment(text)) {
    if (seen++ === count) return text.slice(0, index);
  }
  return text;
}

const tooLong = `Choose a name of at most ${LIMITS.nameLength} characters.`;

export const NameSchema = v.pipe(
  v.string("Type a name."),
  v.transform(oneLine),
  v.check(isVisible, "Type a name with at least one visible character."),
  v.maxLength(LIMITS.nameLength * UNITS_PER_CHARACTER, tooLong),
  v.maxGraphemes(LIMITS.nameLength, tooLong),
);

const longestLine = `Keep it to ${LIMITS.chatLength} characters.`;

export const ChatLineSchema = v.pipe(
  v.string(),
  v.transform(oneLine),
  v.check(isVisible, "Type something to send."),
  v.maxGraphemes(LIMITS.chatLength, longestLine),
);

/** Keeps its line breaks and spacing, and may be empty. */
export const NoteSchema = v.pipe(
  v.string(),
  v.transform((text) =>
    text
      .toWellFormed()
      .replace(/\r\n?/g, "\n")
      .replace(DISRUPTIVE, (code) => ("\n\t".includes(code) ? code : "")),
  ),
  v.maxGraphemes(LIMITS.noteLength, `Keep it to ${LIMITS.noteLength} characters.`),
);
