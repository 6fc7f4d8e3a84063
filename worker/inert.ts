const WORD_JOINER = "\u2060";

/** Chat and mail apps find mentions, emoji and addresses even in plain text. An invisible mark breaks them up. */
export function inert(text: string): string {
  return text.replace(/[@#:.](?=\S)/g, `$&${WORD_JOINER}`);
}
