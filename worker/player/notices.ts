import type { ClubNews } from "../../shared/club/news.ts";
import type { GameSummary, ListedClub } from "../../shared/protocol/snapshot.ts";
import {
  callsPlayer,
  NOTIFICATION_KINDS,
  type QueuedNotification,
} from "../../shared/table/notifications/kinds.ts";
import { DAY } from "../../shared/time.ts";
import type { Account } from "./account.ts";

/** How long a notification is worth delivering: through the longest holiday. */
export const SHELF_LIFE = 31 * DAY;

/** A club's news, which needs nothing more to be put into words. */
export interface ClubNotice {
  readonly kind: "club";
  readonly rev: number;
  readonly club: ListedClub;
  readonly news: ClubNews;
}

/** What a player's queues hold, for push and for mail. An entry has a table's notices, or one of a club's. */
export type Notice = QueuedNotification | ClubNotice;

/** What one entry in those queues is about. A newer notification of it replaces an older one. */
export interface Topic {
  /** A table's id, or a key for one kind of one club's news. */
  readonly table: string;
  readonly game: string;
  readonly canWait: boolean;
  readonly summary: Pick<GameSummary, "deadline" | "yourMove"> | null;
}

/** One topic's entry in either queue. A table says which of its own notices are still true. */
export interface TopicEntry extends Omit<Topic, "summary"> {
  readonly notices: readonly Notice[];
  /** When the player's time there runs out, or a club's news goes stale. */
  readonly deadline: number | null;
}

/** Nobody rests in a fast game. And a running clock keeps the sleep hours that it began with, so it can run out during new ones. */
export function cannotWait({ canWait, deadline, notices }: TopicEntry, awake: number): boolean {
  const lastChance = deadline !== null && awake >= deadline;
  return !canWait || (lastChance && notices.some(({ kind }) => kind === "reminder"));
}

export function clubNoticeIn(notices: readonly Notice[]): ClubNotice | undefined {
  return notices.find((notice) => notice.kind === "club");
}

export function tableNoticesIn(notices: readonly Notice[]): QueuedNotification[] {
  return notices.filter((notice) => notice.kind !== "club");
}

export function isWanted({ kinds }: Account, { kind }: Notice): boolean {
  return kinds[kind === "club" ? "games" : NOTIFICATION_KINDS[kind].setting];
}

/** News that only keeps a player informed of a game is not worth a mail. */
export function isWorthMail(notice: Notice): boolean {
  return notice.kind === "club" || callsPlayer(notice);
}
