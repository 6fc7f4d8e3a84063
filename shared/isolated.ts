import { language } from "./wording/language.ts";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** A number keeps its place by itself, and a mark after an address would become part of the link. */
const LEFT_BARE = /^(\d*|https?:\S+)$/;

/** What `<bdi>` does, for a name in a string: two right-to-left names in a row would change places. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** A value for a sentence. In a right-to-left one, "10♠" would otherwise turn round, and two Latin names change places. */
export function embedded(value: string): string {
  return language().dir === "ltr" || LEFT_BARE.test(value) ? value : `\u2068${value}\u2069`;
}
