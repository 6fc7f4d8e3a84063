import { backoff } from "../../shared/backoff.ts";
import type { Alert, News } from "../../shared/table/news.ts";
import type { Attempt } from "../push/attempt.ts";
import { withDevice, type Account } from "./account.ts";

/** How long news without a deadline is worth delivering. */
const SHELF_LIFE = 14 * 24 * 3600_000;

/** A notification that one device has not had yet. There is at most one for each game. */
export interface Owed {
  readonly device: string;
  readonly table: string;
  readonly alert: Alert;
  readonly dueAt: number;
  readonly expiresAt: number;
  readonly failures: number;
}

/** What is owed once `news` is in: a fresh alert replaces the game's older one, and a turn's lapses with it. */
export function owing(account: Account, news: News, alert: Alert | null, now: number): Account {
  const kept = account.owed.filter(
    (owed) => owed.table !== news.table || (!alert && (owed.alert.turn ?? news.turn) === news.turn),
  );
  const expiresAt = news.summary?.deadline ?? now + SHELF_LIFE;
  const added = account.devices.flatMap(({ id, subscription }) =>
    alert && subscription
      ? [{ device: id, table: news.table, alert, dueAt: now, expiresAt, failures: 0 }]
      : [],
  );
  if (kept.length === account.owed.length && added.length === 0) return account;
  return { ...account, owed: [...kept, ...added] };
}

export function without(account: Account, settled: Owed): Account {
  return { ...account, owed: account.owed.filter((owed) => owed !== settled) };
}

/** The account after a try at `sent`, which newer news may have replaced meanwhile. */
export function afterAttempt(
  account: Account,
  sent: Owed,
  endpoint: string,
  attempt: Attempt,
  now: number,
): Account {
  if (attempt.outcome === "retry") {
    const failures = sent.failures + 1;
    const again = {
      ...sent,
      failures,
      dueAt: Math.max(now + backoff(failures), attempt.notBefore),
    };
    return { ...account, owed: account.owed.map((owed) => (owed === sent ? again : owed)) };
  }
  const device = account.devices.find(({ id }) => id === sent.device);
  const gone = attempt.outcome === "gone" && device?.subscription?.endpoint === endpoint;
  return without(gone ? withDevice(account, sent.device, { subscription: null }) : account, sent);
}
