import type { GameSummary } from "./protocol/snapshot.ts";

/** Your move; then seats to take or take back; then games that wait on others; then finished ones. */
function rank({ status, yourMove, presence }: GameSummary): number {
  if (status === "over") return 3;
  if (yourMove) return 0;
  return presence === "here" ? 2 : 1;
}

/** The nearest deadline comes first. Without one, your move that has waited longest, or the latest news. */
export function byUrgency(a: GameSummary, b: GameSummary): number {
  const [first, second] = [a, b].map(({ deadline }) => deadline ?? Number.MAX_SAFE_INTEGER);
  const older = a.updatedAt - b.updatedAt;
  return rank(a) - rank(b) || first - second || (a.yourMove ? older : -older);
}
