import type { CompiledMessage } from "@lingui/message-utils/compileMessage";

export interface Language {
  /** Its BCP 47 tag. */
  readonly tag: string;
  /** The locale by which `Intl` writes its plurals, lists and durations. */
  readonly locale: string;
  readonly dir: "ltr" | "rtl";
  /** Absent where messages are in this language as they stand. Without an answer, they stay in English. */
  translate?(english: string, sense?: string): CompiledMessage | undefined;
}

/** British, for lists without a comma before "and". */
export const ENGLISH: Language = { tag: "en", locale: "en-GB", dir: "ltr" };

/** The page is built once for each language, and each of those editions is told which it is. */
declare const EDITION: Language | undefined;

let current = typeof EDITION === "undefined" ? ENGLISH : EDITION;

/** The language in which messages come out now. */
export function language(): Language {
  return current;
}

/** Runs `write` with every message in one reader's language. It must not wait: the language is put back when it returns. */
export function inLanguage<T>(chosen: Language, write: () => T): T {
  const before = current;
  current = chosen;
  try {
    return write();
  } finally {
    current = before;
  }
}
