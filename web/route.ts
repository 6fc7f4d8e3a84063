/** A link pasted into a sentence picks up its punctuation, and the id of a game or a club has none. */
const GAME = /^\/(g|c|review)\/([a-z\d]+)[^/]*\/?$/i;
const OTHER = /^\/(\w+)\/([\w-]+)\/?$/;

/** Reads a path such as `/rules/literature`. Any other kind has the section `""`. */
export function routeOf(pathname: string): { section: string; name: string } {
  const [, section = "", name = ""] = GAME.exec(pathname) ?? OTHER.exec(pathname) ?? [];
  return { section, name };
}
