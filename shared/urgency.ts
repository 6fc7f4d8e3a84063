import type { GameSummary } from "./protocol/snapshot.ts";

/** Whether a game is held up until you act. The badge counts these. */
export function needsYou({ awaited }: Pick<GameSummary, "awaited">): boolean {
  return awaited === "move" || awaited === "start";
}

/** Games held up by you; then seats to take or take back; then games that wait on others; then finished ones. */
function rank(summary: GameSummary): number {
  if (summary.status === "over") return 3;
  if (needsYou(summary)) return 0;
  return summary.awaited ? 1 : 2;
}

/** The nearest deadline comes first. Without one, your move that has waited longest, or the latest news. */
export function byUrgency(a: GameSummary, b: GameSummary): number {
  const [first, second] = [a, b].map(({ deadline }) => deadline ?? Number.MAX_SAFE_INTEGER);
  const older = a.updatedAt - b.updatedAt;
  return rank(a) - rank(b) || first - second || (needsYou(a) ? older : -older);
}
