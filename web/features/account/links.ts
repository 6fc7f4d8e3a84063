/** What a sign-in link carries. It lies in the fragment, which no server or link preview sees. */
export interface Key {
  /** A `key` comes by mail. */
  readonly kind: "code" | "recovery" | "key";
  readonly text: string;
}

export function linkTo({ kind, text }: Key): string {
  return `${location.origin}/sign-in#${kind}=${text}`;
}

/** The key in a link, which may have been pasted along with other text. */
export function keyIn(link: string): Key | null {
  const [, kind, text] = /#(code|recovery|key)=([\w-]*)/.exec(link) ?? [];
  return kind === "code" || kind === "recovery" || kind === "key" ? { kind, text } : null;
}

/** Where to go after signing in: `next` if it is a page of this site, and home if not. */
export function destination(next: string | null): string {
  const isOurs = next !== null && /^(\/[\w-]+)+\/?(\?[\w=&%.-]*)?$/.test(next);
  return isOurs && !/^\/(api|sign-in)\b/.test(next) ? next : "/";
}
