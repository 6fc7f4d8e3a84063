import type { CompiledMessage } from "@lingui/message-utils/compileMessage";

export interface Language {
  /** Its BCP 47 tag. */
  readonly tag: string;
  /** The locale by which `Intl` writes its plurals, lists and durations. */
  readonly locale: string;
  translate(english: CompiledMessage): CompiledMessage;
}

/** British, for lists without a comma before "and". */
export const ENGLISH: Language = { tag: "en", locale: "en-GB", translate: (english) => english };

let current = ENGLISH;

/** The language in which messages come out now. */
export function language(): Language {
  return current;
}

/** For a page, which has one reader. A server, which has many, uses `inLanguage`. */
export function setLanguage(chosen: Language): void {
  current = chosen;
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
