/** Parts of an error's message that could be a player's own: a game's id is its invitation. */
const PRIVATE = [
  // From the first quotation mark to the last, since what is quoted may itself hold some.
  /["“`].*["”`]|["“`].*|(?<!\w)'.*'/g,
  // Web and mail addresses.
  /\S+(:\/\/|@)\S+/g,
  // IPv4 and IPv6 addresses.
  /\b\d{1,3}(\.\d{1,3}){3}\b|[\da-f]*(:[\da-f]*){2,}/gi,
  // Ids, tokens and keys.
  /(?<![\w.-])(?!SQLITE_)[\w.-]{16,}/g,
];
const LONGEST_CAUSE = 200;

/**
 * Writes one line of JSON about a failure, with the error's kind and message but never its stack.
 * `route` is a pattern such as `GET /api/games/:id`, never the address that was asked for.
 */
export function logFailure(event: string, error: unknown, route?: string): void {
  console.error(JSON.stringify({ level: "error", event, route, cause: causeOf(error) }));
}

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return "unknown";
  const [line] = error.message.slice(0, LONGEST_CAUSE * 5).split("\n");
  const message = PRIVATE.reduce((text, pattern) => text.replace(pattern, "…"), line);
  return `${error.name}: ${message}`.slice(0, LONGEST_CAUSE);
}
