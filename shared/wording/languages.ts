import { ENGLISH, type Language } from "./language.ts";
import { PSEUDO } from "./pseudo.ts";

const LANGUAGES: readonly Language[] = [ENGLISH, PSEUDO];

/** The language for the first of a reader's BCP 47 tags that we can serve, or else English. */
export function languageFor(...tags: readonly (string | null | undefined)[]): Language {
  const named = (tag: string): Language | undefined =>
    LANGUAGES.find((one) => one.tag.toLowerCase() === tag.toLowerCase());
  return (
    tags.map((tag) => (tag ? (named(tag) ?? named(tag.split("-")[0])) : undefined)).find(Boolean) ??
    ENGLISH
  );
}
