import { backoff } from "../../shared/backoff.ts";
import type { Env } from "../env.ts";
import { logFailure } from "../log.ts";
import { tableOf } from "../objects.ts";
import { profileOf, type Account } from "./account.ts";
import type { PlayerStore } from "./store.ts";

/** Well within an invocation's allowance of subrequests. What is left over sets the alarm again. */
const AT_ONCE = 20;

export function nextHeraldDue({ untold }: Account): number {
  return untold.tables.length > 0 ? untold.dueAt : Infinity;
}

/** Carries the player's profile to the tables that have an older one. */
export async function tellTables(store: PlayerStore, env: Env): Promise<void> {
  if (!store.account || nextHeraldDue(store.account) > Date.now()) return;
  const profile = profileOf(store.account);
  const batch = store.account.untold.tables.slice(0, AT_ONCE);
  const results = await Promise.allSettled(batch.map((id) => tableOf(env, id).learn(profile)));
  for (const result of results) {
    if (result.status === "rejected") logFailure("profile-not-delivered", result.reason);
  }

  const { account } = store;
  if (account?.profileRev !== profile.rev) return;
  const failed = batch.filter((_, index) => results[index].status === "rejected");
  // Those that failed go to the back, so that they cannot hold up the others.
  const tables = [...account.untold.tables.filter((id) => !batch.includes(id)), ...failed];
  const failures = failed.length > 0 ? account.untold.failures + 1 : 0;
  store.save({
    ...account,
    untold: { tables, failures, dueAt: failures && Date.now() + backoff(failures) },
  });
}
