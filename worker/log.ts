/**
 * Writes one structured line about a failure. It carries the error's kind and message alone: no
 * stack, and no id, since a game's id is its invitation.
 */
export function logFailure(event: string, error: unknown): void {
  const cause = error instanceof Error ? `${error.name}: ${error.message}` : "unknown";
  console.error(
    JSON.stringify({ level: "error", event, cause: cause.split("\n")[0].slice(0, 200) }),
  );
}
