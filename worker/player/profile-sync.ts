import type { Env } from "../env.ts";
import { profileOf, type Account, type Sweep } from "./account.ts";
import { allowedFrom, spending, type AllowanceName } from "./allowances.ts";
import type { PlayerStore } from "./store.ts";
import { afterRound, callEach, followerAt, TABLES_A_ROUND } from "./table-queue.ts";

/** Finished games leave this share of the allowance to those in progress, where a change matters at once. */
const KEPT_FOR_LIVE_GAMES = 0.5;

function allowanceOf(sweep: Sweep | null): AllowanceName {
  return sweep?.urgent ? "signOuts" : "profileUpdates";
}

export function nextSyncDue(account: Account): number {
  const { untold, sweep } = account;
  if (untold.tables.length === 0 && !sweep) return Infinity;
  const kept = untold.tables.length === 0 && !sweep?.live ? KEPT_FOR_LIVE_GAMES : 0;
  return Math.max(untold.dueAt, allowedFrom(account, allowanceOf(sweep), kept));
}

/** Carries the player's profile to the next few clubs and tables that have an older one. */
export async function syncProfile(store: PlayerStore, env: Env): Promise<void> {
  const { account } = store;
  if (!account || nextSyncDue(account) > Date.now()) return;
  const profile = profileOf(account);
  // Tables that keep failing take half a round at most, so the sweep still moves on.
  const singles = account.untold.tables.slice(0, TABLES_A_ROUND / (account.sweep ? 2 : 1));
  const { ids, sweep } = advance(store, account.sweep, TABLES_A_ROUND - singles.length);
  const tables = [...new Set([...singles, ...ids])];
  const failed = await callEach(tables, (id) => followerAt(env, id).learn(profile));
  store.update((latest) => {
    const charged = spending(latest, allowanceOf(account.sweep), tables.length, env);
    if (latest.profileRev !== profile.rev) return charged;
    return { ...charged, sweep, untold: afterRound(latest.untold, tables, failed, Date.now()) };
  });
}

function advance(
  store: PlayerStore,
  sweep: Sweep | null,
  count: number,
): { ids: string[]; sweep: Sweep | null } {
  if (!sweep) return { ids: [], sweep };
  const ids = store.tablesAfter(sweep.live, sweep.after, count);
  if (ids.length === count) return { ids, sweep: { ...sweep, after: ids[count - 1] } };
  const next: Sweep = { finishedToo: true, live: 0, after: "" };
  return { ids, sweep: sweep.live && sweep.finishedToo ? next : null };
}
