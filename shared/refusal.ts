/** Why something was not done. The code is for programs; the message tells a player what to do next. */
export interface Refusal {
  readonly ok: false;
  readonly code: string;
  readonly message: string;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** The message is worded when it is read, in the language of whoever reads it. */
export function refuse(code: string, words: string | (() => string)): Refusal {
  return {
    ok: false,
    code,
    get message() {
      return typeof words === "string" ? words : words();
    },
  };
}
