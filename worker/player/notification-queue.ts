import { backoff } from "../../shared/backoff.ts";
import { LIMITS } from "../../shared/limits.ts";
import { newestOfEachKind } from "../../shared/table/notifications/kinds.ts";
import { afterPush } from "../mail/queue.ts";
import type { Attempt } from "../push/delivery.ts";
import type { Account } from "./account.ts";
import { channelsOf } from "./channels.ts";
import { isWanted, type Notice, SHELF_LIFE, type Topic, type TopicEntry } from "./notices.ts";

/** A tuple, since a thousand games times twenty devices must fit in one row. */
type Progress = readonly [hadRev: number, failures: number, retryAt: number];
const UNTRIED: Progress = [0, 0, 0];

/** The notifications of one topic that some channel has not had. */
export interface NotificationQueue extends TopicEntry {
  readonly expiresAt: number;
  /** By channel, for those that have been tried. */
  readonly progress: Readonly<Record<string, Progress>>;
}

export function queueFor(account: Account, table: string): NotificationQueue | undefined {
  return account.held.find((held) => held.table === table);
}

/** The notifications that the player wants, and that a channel has not had. */
export function unsent(account: Account, held: NotificationQueue, channel: string): Notice[] {
  const [hadRev] = held.progress[channel] ?? UNTRIED;
  return held.notices.filter((notice) => notice.rev > hadRev && isWanted(account, notice));
}

/** When each channel that is still owed something may next be tried. */
export function waitingChannels(
  account: Account,
  held: NotificationQueue,
): { id: string; retryAt: number }[] {
  return channelsOf(account)
    .filter(({ id }) => unsent(account, held, id).length > 0)
    .map(({ id, pausedUntil = 0 }) => ({
      id,
      retryAt: Math.max((held.progress[id] ?? UNTRIED)[2], pausedUntil),
    }));
}

/** Puts a game's entry in place of its old one, or leaves it out if no channel is owed anything. */
export function withQueue(account: Account, held: NotificationQueue): Account {
  const others = account.held.filter(({ table }) => table !== held.table);
  if (waitingChannels(account, held).length > 0)
    return { ...account, held: [...others, held].slice(-LIMITS.heldNotifications) };
  return others.length === account.held.length ? account : { ...account, held: others };
}

/** Takes in the `fresh` notifications of an update. One that is new is tried at once on every channel. */
export function enqueued(
  account: Account,
  { table, game, canWait, summary }: Topic,
  fresh: readonly Notice[],
  old: NotificationQueue | undefined,
  now: number,
): Account {
  const deadline = summary?.deadline ?? null;
  if (fresh.length === 0 && old)
    return old.deadline === deadline ? account : withQueue(account, { ...old, deadline });
  const channels = channelsOf(account).map(({ id }) => id);
  const tried = Object.entries(old?.progress ?? {}).filter(([id]) => channels.includes(id));
  return withQueue(account, {
    table,
    game,
    notices: newestOfEachKind([...(old?.notices ?? []), ...fresh]),
    canWait,
    deadline,
    expiresAt: now + SHELF_LIFE,
    progress: Object.fromEntries(tried.map(([id, [hadRev]]) => [id, [hadRev, 0, 0]])),
  });
}

/**
 * Notes a try at sending a channel what `tried` held, to which newer notifications may have been added
 * meanwhile. `null` is for when nothing of it was left to say.
 */
export function afterTry(
  account: Account,
  tried: NotificationQueue,
  channel: string,
  attempt: Attempt | null,
  now: number,
): Account {
  const held = queueFor(account, tried.table);
  if (!held) return account;
  const [hadRev, failures] = held.progress[channel] ?? UNTRIED;
  const rev = Math.max(...tried.notices.map((notice) => notice.rev));
  const progress: Progress =
    attempt?.outcome === "retry"
      ? [hadRev, failures + 1, Math.max(now + backoff(failures + 1), attempt.notBefore)]
      : [Math.max(hadRev, rev), 0, 0];
  const noted =
    attempt?.outcome === "delivered" ? afterPush(account, held.table, rev, now) : account;
  return withQueue(noted, { ...held, progress: { ...held.progress, [channel]: progress } });
}
