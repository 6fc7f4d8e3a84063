import type { GameSummary } from "../../shared/protocol/snapshot.ts";
import type { Alert, News } from "../../shared/table/news.ts";

/** The latest that one table has told this player. */
export interface Listing extends Pick<News, "table" | "createdAt" | "rev"> {
  /** The revision of the last alert taken in, so that a repeat is not pushed again. */
  readonly alertRev: number;
  /** `null` once the player has left, so that news arriving late cannot list the game again. */
  readonly summary: GameSummary | null;
}

/** The listing after some news, and its alert if that is new. `null` if the news is out of date. */
export function takenIn(
  known: Listing | undefined,
  news: News,
): { listing: Listing; alert: Alert | null } | null {
  const { table, createdAt, rev, summary } = news;
  if (known && (known.createdAt - createdAt || known.rev - rev) > 0) return null;
  const alertRev = known?.createdAt === createdAt ? known.alertRev : 0;
  const alert = news.alert && news.alert.rev > alertRev ? news.alert : null;
  return { listing: { table, createdAt, rev, alertRev: alert?.rev ?? alertRev, summary }, alert };
}
