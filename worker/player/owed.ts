import { backoff } from "../../shared/backoff.ts";
import type { Alert, News } from "../../shared/table/news.ts";
import { isAside } from "../../shared/table/notices.ts";
import { DAY } from "../../shared/time.ts";
import type { Attempt } from "../push/attempt.ts";
import type { Account } from "./account.ts";
import { afterDelivery, channelsOf, wants, type Channel } from "./channels.ts";

/** How long news without a deadline is worth delivering: through the longest holiday. */
const SHELF_LIFE = 31 * DAY;

/** A notification that one channel has not had yet. There is at most one for each game. */
export interface Owed {
  readonly channel: string;
  readonly table: string;
  readonly alert: Alert;
  readonly dueAt: number;
  readonly expiresAt: number;
  readonly failures: number;
}

/** What is owed once `news` is in: a fresh alert replaces the game's older one, and one that is no longer true lapses. */
export function owing(account: Account, news: News, fresh: Alert | null, now: number): Account {
  const { table, turn, lapsed } = news;
  const others = account.owed.filter((owed) => owed.table !== table);
  const valid = account.owed.filter(
    (owed) =>
      owed.table === table &&
      (owed.alert.turn ?? turn) === turn &&
      !lapsed.includes(owed.alert.kind),
  );
  const outranked = fresh && isAside(fresh.kind) && valid.some((owed) => !isAside(owed.alert.kind));
  const alert = fresh && !outranked && wants(account, fresh) ? fresh : null;
  const expiresAt = news.summary?.deadline ?? now + SHELF_LIFE;
  const owed = alert
    ? channelsOf(account).map(({ id }) => ({
        channel: id,
        table,
        alert,
        dueAt: now,
        expiresAt,
        failures: 0,
      }))
    : valid.map((one) =>
        one.expiresAt < expiresAt && turn !== null ? { ...one, expiresAt } : one,
      );
  return owed.length === 0 && others.length === account.owed.length
    ? account
    : { ...account, owed: [...others, ...owed] };
}

/** Entries are rewritten as news comes in, so one is known by what it says and to whom. */
function isSame(a: Owed, b: Owed): boolean {
  return a.channel === b.channel && a.table === b.table && a.alert.rev === b.alert.rev;
}

export function without(account: Account, settled: Owed): Account {
  return { ...account, owed: account.owed.filter((owed) => !isSame(owed, settled)) };
}

/** The account after a try at `sent`, which newer news may have replaced meanwhile. */
export function afterAttempt(
  before: Account,
  sent: Owed,
  channel: Channel,
  attempt: Attempt,
  now: number,
): Account {
  const account = afterDelivery(before, channel, attempt, now);
  if (attempt.outcome !== "retry") return without(account, sent);
  const failures = sent.failures + 1;
  const again = { failures, dueAt: Math.max(now + backoff(failures), attempt.notBefore) };
  return {
    ...account,
    owed: account.owed.map((owed) => (isSame(owed, sent) ? { ...owed, ...again } : owed)),
  };
}
