/** Where a browser keeps the tag of the language that was chosen on it. Signing out leaves it. */
export const CHOSEN_LANGUAGE = "device:language";

/** The page names its edition's language in this cookie, which also goes with sockets and downloads. */
export const LANGUAGE_COOKIE = "language";

/** Where one of the page's files is in a language's edition. Only scripts differ, and English is at the top. */
export function pathIn(tag: string, path: string): string {
  return path.replace(
    /assets\/(?:[\w-]+\/)?(?=.+\.js$)/,
    tag === "en" ? "assets/" : `assets/${tag}/`,
  );
}
