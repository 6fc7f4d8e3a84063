import type { GameSummary } from "../../shared/protocol/snapshot.ts";
import type { TableUpdate } from "../../shared/table/notifications/outbox.ts";
import { DAY } from "../../shared/time.ts";
import { type Env, tableOf } from "../env.ts";
import type { Account } from "./account.ts";
import type { Listing, PlayerStore } from "./store.ts";
import { callEach, TABLES_A_ROUND } from "./table-queue.ts";

/** A comparison of the player's unfinished games with their tables, which a restore can set apart. */
export interface ListCheck {
  readonly begunAt: number;
  /** The id of the last game compared, or `null` once all have been. */
  readonly after: string | null;
}

/** Begins a check for a player who looks at their list: once a day, and after each outage. */
export function withListCheck(account: Account, env: Env, now: number): Account {
  const last = account.listCheck?.begunAt ?? Math.min(...account.devices.map((one) => one.addedAt));
  const isDue = last < Math.max(now - DAY, env.OUTAGES?.at(-1)?.to ?? 0);
  return isDue ? { ...account, listCheck: { begunAt: now, after: "" } } : account;
}

export function nextCheckDue({ listCheck }: Account): number {
  return listCheck && listCheck.after !== null ? listCheck.begunAt : Infinity;
}

/** Compares the next few games, and hands `take` what differs. A table that fails waits for the next check. */
export async function checkList(
  store: PlayerStore,
  env: Env,
  take: (update: TableUpdate) => void,
): Promise<void> {
  const { account } = store;
  if (!account?.listCheck || account.listCheck.after === null) return;
  const { begunAt } = account.listCheck;
  const tables = store.tablesAfter(1, account.listCheck.after, TABLES_A_ROUND);
  await callEach(tables, async (table) => {
    const update = await tableOf(env, table).rowFor(account.id);
    const listed = store.listing(table);
    if (!listed?.summary) return;
    if (!update)
      take({
        ...repeatOf(listed, listed.summary),
        sentAt: Date.now(),
        summary: null,
        invitedBy: undefined,
      });
    else if (update.rev < listed.rev || !areAlike(update.summary, listed.summary)) take(update);
  });
  const after = tables.length < TABLES_A_ROUND ? null : tables[TABLES_A_ROUND - 1];
  store.update((latest) => ({ ...latest, listCheck: { begunAt, after } }));
}

function areAlike(one: GameSummary | null, other: GameSummary): boolean {
  return JSON.stringify(one && { ...one, updatedAt: other.updatedAt }) === JSON.stringify(other);
}

/** An update that says again what is listed, and notifies of nothing. */
export function repeatOf(listing: Listing, summary: GameSummary): TableUpdate {
  const { table, createdAt, rev, sentAt = 0, invitedBy } = listing;
  const unsaid = { profileRev: null, canWait: true, language: undefined, notifications: [] };
  return { table, game: summary.game, createdAt, rev, sentAt, summary, invitedBy, ...unsaid };
}
