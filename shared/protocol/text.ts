/** Control codes, and the direction marks with which a name could turn the rest of a sentence round. */
const DISRUPTIVE = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;
/** Characters that draw nothing by themselves. U+2800 is the blank Braille pattern. */
const INVISIBLE = /[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]/gu;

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

/** As many of a text's first characters as fit whole in `length` code units, or as much of the first as does. */
export function startWithin(text: string, length: number): string {
  const split = new Intl.Segmenter().segment(text).containing(length);
  return split ? text.slice(0, split.index || length).toWellFormed() : text;
}

/** Keeps line breaks and spacing. */
export function manyLines(text: string): string {
  return text
    .toWellFormed()
    .replace(/\r\n?/g, "\n")
    .replace(DISRUPTIVE, (code) => ("\n\t".includes(code) ? code : ""));
}
