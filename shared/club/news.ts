import { owedAfter, type Outbox, type Owed } from "../outbox.ts";
import type { ListedClub } from "../protocol/snapshot.ts";
import { language } from "../wording/language.ts";
import * as m from "./news.messages.ts";

/** What a club may notify a player of. It names no person, so a name that is erased stays erased. */
export type ClubNews =
  /** A game night is about to begin. It replaces word of an earlier one, and so does its being called off. */
  | { readonly kind: "night"; readonly startsAt: number; readonly calledOff?: true }
  | { readonly kind: "season"; readonly champion: boolean }
  | { readonly kind: "removed" | "closed" };

/** News that is owed, known by the club's revision when it arose. */
export type QueuedNews = ClubNews & { readonly rev: number };

/** An entry in a club's outbox. Only one for a player has news. */
export interface ClubOwed extends Owed {
  readonly news?: readonly QueuedNews[];
}

/** What a club sends a player's own object. It may come twice or out of order. */
export interface ClubUpdate {
  readonly club: ListedClub;
  readonly rev: number;
  /** The revision of the player's profile that the club has, or `null` if they are not a member. */
  readonly profileRev: number | null;
  readonly news: readonly QueuedNews[];
}

/** Owes a player an update that carries `news`, in a draft of the club. */
export function oweNews(
  club: { readonly rev: number; outbox: Outbox<ClubOwed> },
  player: string,
  news: ClubNews,
  now: number,
): void {
  const waiting = club.outbox[player];
  const others = waiting?.news?.filter(({ kind }) => kind !== news.kind) ?? [];
  const all = [...others, { ...news, rev: club.rev + 1 }];
  club.outbox = { ...club.outbox, [player]: { ...owedAfter(waiting, club.rev, now), news: all } };
}

/** When news stops being worth telling, if it does. */
export function staleAt(news: ClubNews): number | null {
  return news.kind === "night" ? news.startsAt : null;
}

/** `timeZone` is the reader's. */
export function wordedNews(news: ClubNews, timeZone: string): string {
  switch (news.kind) {
    case "night": {
      const when = new Date(news.startsAt).toLocaleTimeString(language().locale, {
        timeZone,
        hour: "numeric",
        minute: "2-digit",
        timeZoneName: "short",
      });
      return news.calledOff ? m.nightOff({ when }) : m.night({ when });
    }
    case "season":
      return news.champion ? m.seasonWon() : m.seasonOver();
    case "removed":
      return m.removed();
    case "closed":
      return m.closed();
  }
}
