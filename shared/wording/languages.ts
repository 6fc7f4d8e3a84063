import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { bestTag } from "./best-tag.ts";
import { faultsIn } from "./faults.ts";
import { ENGLISH, type Language } from "./language.ts";
import { PSEUDO } from "./pseudo.ts";
import * as translations from "./translations/index.ts";

/** A file in `translations/`. */
export interface Translation {
  /** What the language calls itself. */
  readonly name: string;
  readonly locale: string;
  readonly dir: string;
  /** By `keyOf`. */
  readonly messages: Readonly<Record<string, string>>;
}

export const TRANSLATIONS: Readonly<Record<string, Translation>> = translations;

/** A message is known by its English, so that rewording one calls for new translations, and moving one does not. */
export function keyOf(english: string, sense?: string): string {
  return sense ? `${english} // ${sense}` : english;
}

/** A message that is missing or faulty stays in English. */
export function translated(tag: string, { locale, dir, messages }: Translation): Language {
  return {
    tag,
    locale,
    dir: dir === "rtl" ? "rtl" : "ltr",
    translate(english, sense) {
      const text = messages[keyOf(english, sense)] ?? "";
      return faultsIn(text, english, locale).length > 0 ? undefined : compileMessageOrThrow(text);
    },
  };
}

export const LANGUAGES: readonly Language[] = [
  ENGLISH,
  ...Object.entries(TRANSLATIONS).map(([tag, translation]) => translated(tag, translation)),
  PSEUDO,
];

export const TAGS = LANGUAGES.map(({ tag }) => tag);

/** The language for the first of a reader's BCP 47 tags that we can serve, or else English. */
export function languageFor(...tags: readonly (string | null | undefined)[]): Language {
  const best = bestTag(TAGS, tags);
  return LANGUAGES.find(({ tag }) => tag === best) ?? ENGLISH;
}
