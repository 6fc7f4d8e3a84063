import { LIMITS } from "../../shared/limits.ts";
import type { Delivery } from "../../shared/protocol/account.ts";
import type { EmailMode } from "../../shared/protocol/email.ts";
import type { ChannelStanding } from "../../shared/protocol/snapshot.ts";
import { newestOfEachKind } from "../../shared/table/notifications/kinds.ts";
import type { Account } from "../player/account.ts";
import {
  isWanted,
  isWorthMail,
  type Notice,
  type Topic,
  type TopicEntry,
} from "../player/notices.ts";

/** About half an hour of retries. */
const FAILURES_UNTIL_UNREACHABLE = 10;

/** A confirmed address, and the news that it is owed. */
export interface Email {
  readonly address: string;
  /** Where the player gave the address. Links lead there, whatever host a stranger's request names. */
  readonly site: string;
  /** The hash of the key that confirmed it, so that confirming twice is harmless. */
  readonly confirmedBy: string;
  readonly mode: EmailMode;
  readonly owed: readonly OwedMail[];
  readonly failures: number;
  readonly lastDelivery: Delivery | null;
}

/** The notifications of one topic that have not been mailed. */
export interface OwedMail extends TopicEntry {
  readonly since: number;
  /** When a push service or the webhook took them. */
  readonly pushedAt: number | null;
}

export function wantsMail(email: Email | undefined): email is Email {
  return email !== undefined && email.mode !== "off" && email.lastDelivery?.outcome !== "gone";
}

export function emailStanding({ email }: Account): ChannelStanding {
  if (!email || email.mode === "off") return "none";
  const outcome = email.lastDelivery?.outcome;
  const failing =
    outcome === "gone" || outcome === "refused" || email.failures >= FAILURES_UNTIL_UNREACHABLE;
  return failing ? "failing" : "working";
}

function owedAt({ email }: Account, table: string): OwedMail | undefined {
  return email?.owed.find((one) => one.table === table);
}

/** Puts a game's entry in place of its old one, or leaves it out if it is empty. */
function withOwed(account: Account, entry: OwedMail): Account {
  const { email } = account;
  if (!email) return account;
  const others = email.owed.filter(({ table }) => table !== entry.table);
  const owed = entry.notices.length > 0 ? [...others, entry] : others;
  return { ...account, email: { ...email, owed: owed.slice(-LIMITS.heldNotifications) } };
}

/** Takes in the `fresh` notifications of an update. */
export function mailEnqueued(
  account: Account,
  { table, game, canWait, summary }: Topic,
  fresh: readonly Notice[],
  now: number,
): Account {
  if (!wantsMail(account.email)) return account;
  const old = owedAt(account, table);
  const added = fresh.filter((notice) => isWorthMail(notice) && isWanted(account, notice));
  const kept = old?.notices.filter((notice) => !("turn" in notice) || summary?.yourMove) ?? [];
  const deadline = summary?.deadline ?? null;
  if (added.length === 0) {
    const same = !old || (kept.length === old.notices.length && deadline === old.deadline);
    return same ? account : withOwed(account, { ...old, notices: kept, deadline });
  }
  const notices = newestOfEachKind([...kept, ...added]);
  const since = old && kept.length > 0 && old.pushedAt === null ? old.since : now;
  return withOwed(account, { table, game, notices, canWait, deadline, since, pushedAt: null });
}

/** After a push of a game's notifications up to `rev`, only a turn is still worth a mail, if it goes unheeded. */
export function afterPush(account: Account, table: string, rev: number, now: number): Account {
  const old = owedAt(account, table);
  if (account.email?.mode !== "turns" || old?.pushedAt !== null) return account;
  if (old.notices.some((notice) => notice.rev > rev)) return account;
  const notices = old.notices.filter((notice) => "turn" in notice);
  return withOwed(account, { ...old, notices, pushedAt: now });
}

/** Forgets a game's notifications up to `rev`, which have been mailed or seen. */
export function settled(account: Account, table: string, rev: number): Account {
  const old = owedAt(account, table);
  if (!old?.notices.some((notice) => notice.rev <= rev)) return account;
  return withOwed(account, { ...old, notices: old.notices.filter((notice) => notice.rev > rev) });
}

/** A digest tells of every turn that still waits, seen or not. */
export function afterLook(account: Account, table: string, rev: number): Account {
  return account.email?.mode === "turns" ? settled(account, table, rev) : account;
}

/** Choosing again also gives an address that was refused another try. */
export function inMode(email: Email, mode: EmailMode): Email {
  const lastDelivery = email.lastDelivery?.outcome === "delivered" ? email.lastDelivery : null;
  return { ...email, mode, owed: mode === "off" ? [] : email.owed, failures: 0, lastDelivery };
}
