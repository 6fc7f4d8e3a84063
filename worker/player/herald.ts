import type { Profile } from "../../shared/table/table.ts";
import type { Env } from "../env.ts";
import { logFailure } from "../log.ts";
import { playerOf, tableOf } from "../objects.ts";
import { profileOf } from "./account.ts";
import type { PlayerStore } from "./store.ts";
import { afterRound, dueNow } from "./untold.ts";

/** Carries the player's profile to the tables that have an older one. */
export async function tellProfile(store: PlayerStore, env: Env): Promise<void> {
  const tables = store.account ? dueNow(store.account.untold, Date.now()) : [];
  if (!store.account || tables.length === 0) return;
  const profile = profileOf(store.account);
  const failed = await failuresOf(tables, (id) => tableOf(env, id).learn(profile));
  const { account } = store;
  if (account?.profileRev !== profile.rev) return;
  store.save({ ...account, untold: afterRound(account.untold, tables, failed, Date.now()) });
}

/** Tells a retired player's tables who succeeds them. */
export async function tellRetirement(store: PlayerStore, env: Env): Promise<void> {
  const tables = store.remains ? dueNow(store.remains.untold, Date.now()) : [];
  if (!store.remains || tables.length === 0) return;
  const { id } = store.remains;
  const heir = await successorOf(store, env);
  const failed = await failuresOf(tables, (table) => tableOf(env, table).succeed(id, heir));
  const { remains } = store;
  if (remains)
    store.retire({ ...remains, untold: afterRound(remains.untold, tables, failed, Date.now()) });
}

/** Who has this player's games now: they themselves, or an heir, who may have one in turn. */
export async function successorOf(
  { account, remains }: PlayerStore,
  env: Env,
  passed: readonly string[] = [],
): Promise<Profile | null> {
  if (account) return profileOf(account);
  if (!remains?.heir || passed.includes(remains.id)) return null;
  return playerOf(env, remains.heir).successor([...passed, remains.id]);
}

async function failuresOf(
  tables: readonly string[],
  tell: (table: string) => Promise<void>,
): Promise<string[]> {
  const results = await Promise.allSettled(tables.map(tell));
  return tables.filter((_, index) => {
    const result = results[index];
    if (result.status === "rejected") logFailure("table-not-told", result.reason);
    return result.status === "rejected";
  });
}
