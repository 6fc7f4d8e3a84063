import { type ClubUpdate, type QueuedNews, staleAt } from "../../shared/club/news.ts";
import { LIMITS } from "../../shared/limits.ts";
import { keyOf } from "../../shared/outbox.ts";
import type { ListedClub } from "../../shared/protocol/snapshot.ts";
import { refuse, type Refusal } from "../../shared/refusal.ts";
import { mailEnqueued } from "../mail/queue.ts";
import * as m from "../messages.ts";
import type { Account } from "./account.ts";
import type { ClubNotice, Topic } from "./notices.ts";
import { enqueued } from "./notification-queue.ts";
import { queued } from "./table-queue.ts";

const TOO_MANY_CLUBS = refuse("too-many-clubs", () =>
  m.tooManyClubs({ count: LIMITS.playerClubs.joined }),
);

/** The latest that one club has told this player. */
export interface ClubListing {
  readonly club: ListedClub;
  readonly rev: number;
  /** The revision of the last news taken in, so that a repeat is not sent again. */
  readonly newsRev: number;
  /** A former club is kept, so that a late update cannot list it again, and a bar follows a merge. */
  readonly member: boolean;
}

/** The clubs that the player is in, by name. */
export function clubsOf({ clubs = [] }: Account): ListedClub[] {
  return clubs
    .flatMap(({ club, member }) => (member ? club : []))
    .toSorted((a, b) => a.name.localeCompare(b.name));
}

/** The keys of the clubs that must hear of a merge or a deletion. */
export function knownClubs({ clubs = [] }: Account): string[] {
  return clubs.map(({ club }) => keyOf("club", club.id));
}

/** The keys of the clubs that keep a copy of the player's profile. */
export function joinedClubs(account: Account): string[] {
  return clubsOf(account).map(({ id }) => keyOf("club", id));
}

/** Whether the player is in `club` already, or may be in one more. A merge keeps all that both had. */
export function checkRoomForClub(account: Account, club?: string): Refusal | void {
  const clubs = clubsOf(account);
  if (clubs.length >= LIMITS.playerClubs.joined && !clubs.some(({ id }) => id === club))
    return TOO_MANY_CLUBS;
}

export function afterClubUpdate(before: Account, update: ClubUpdate, now: number): Account {
  const { club, rev, profileRev } = update;
  const { clubs = [] } = before;
  const known = clubs.find((one) => one.club.id === club.id);
  if (known && known.rev > rev) return before;
  const member = profileRev !== null;
  // Whoever is a member again was not removed, as far as they need know.
  const fresh = update.news.filter(
    (news) => news.rev > (known?.newsRev ?? -1) && !(member && news.kind === "removed"),
  );
  const newsRev = Math.max(known?.newsRev ?? -1, ...update.news.map((news) => news.rev));
  const listed = [...clubs.filter((one) => one !== known), { club, rev, newsRev, member }];
  const forgotten = listed.filter((one) => !one.member).slice(0, -LIMITS.playerClubs.former);
  const isBehind = member && profileRev < before.profileRev;
  const account: Account = {
    ...before,
    clubs: listed.filter((one) => !forgotten.includes(one)),
    untold: isBehind ? queued(before.untold, [keyOf("club", club.id)]) : before.untold,
  };
  return fresh.reduce((rest, news) => withNews(rest, club, news, now), account);
}

function withNews(
  account: Account,
  club: ListedClub,
  queuedNews: QueuedNews,
  now: number,
): Account {
  const { rev, ...news } = queuedNews;
  const notices: ClubNotice[] = [{ kind: "club", rev, club, news }];
  const topic: Topic = {
    table: `${keyOf("club", club.id)}:${news.kind}`,
    game: club.game,
    canWait: true,
    summary: { deadline: staleAt(news), yourMove: false },
  };
  return mailEnqueued(enqueued(account, topic, notices, undefined, now), topic, notices, now);
}
