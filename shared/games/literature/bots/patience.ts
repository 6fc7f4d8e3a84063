import type { Sight } from "../../../game.ts";
import type { Literature } from "../types.ts";

/** Moves without a claim before a bot will gamble at all, and before it will at any odds. */
const PATIENCE = { from: 50, until: 130 };

/** Falls to nothing as play goes on without a claim, so that no table can ask for ever. */
export function oddsNeeded({ log }: Sight<Literature>): number {
  const lastClaim = log.findLast(({ event }) => event.kind === "claim")?.n ?? -1;
  const waited = (log.at(-1)?.n ?? -1) - lastClaim;
  const { from, until } = PATIENCE;
  return Math.max(0, (until - waited) / (until - from));
}
