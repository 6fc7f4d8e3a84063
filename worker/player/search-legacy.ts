import { backoff } from "../../shared/backoff.ts";
import { LIMITS } from "../../shared/limits.ts";
import { queueId } from "../../shared/queue/terms.ts";
import { type Env, playerOf, queueOf } from "../env.ts";
import { logFailure } from "../log.ts";
import type { Account } from "./account.ts";
import type { RetiredAccount } from "./retirement.ts";
import { type Search, wishing } from "./search.ts";
import type { PlayerStore } from "./store.ts";

/** What the public queues must learn of an account that has ended. */
export interface SearchLegacy {
  /** Its ids, which others may have blocked. */
  readonly ids: readonly string[];
  /** Its place in a queue, to be given up or to go to the heir. */
  readonly search?: Search;
  readonly dueAt: number;
  readonly failures: number;
}

export function legacyOf(account: Account, heir: string | null): SearchLegacy | undefined {
  const search = account.search?.table ? undefined : account.search;
  if (!heir && !search) return undefined;
  return { ids: [...(account.formerIds ?? []), account.id], search, dueAt: 0, failures: 0 };
}

export function withoutSearch(retired: RetiredAccount, ticket: string): RetiredAccount {
  const { legacy } = retired;
  if (legacy?.search?.ticket !== ticket) return retired;
  return { ...retired, legacy: { ...legacy, search: undefined } };
}

/** An heir who has a search of their own keeps that one. */
export function withLegacy(account: Account, { ids, search }: SearchLegacy): Account {
  const formerIds = [...new Set([...(account.formerIds ?? []), ...ids])].slice(-LIMITS.formerIds);
  const own = account.search;
  const keepsOwn = own && (!own.table || own.ticket === search?.ticket);
  if (keepsOwn || !search || search.wish === "leave") return { ...account, formerIds };
  return { ...account, formerIds, search: wishing(search, search.wish) };
}

export async function passLegacyOn(store: PlayerStore, env: Env): Promise<void> {
  const legacy = store.retired?.legacy;
  if (!store.retired || !legacy || legacy.dueAt > Date.now()) return;
  const failures = legacy.failures + 1;
  const retry = { ...legacy, failures, dueAt: Date.now() + backoff(failures) };
  store.retire({ ...store.retired, legacy: retry });
  try {
    if (legacy.search) await givePlaceUp(legacy.search, store, env);
    const { id = "", heir: named } = store.retired ?? {};
    const heir = named && (await playerOf(env, named).successor([id]));
    const left = store.retired?.legacy;
    const isDone = !heir || !left || (await playerOf(env, heir.id).inheritSearch(left));
    if (isDone && store.retired) store.retire({ ...store.retired, legacy: undefined });
  } catch (error) {
    logFailure("queue-not-told", error);
  }
}

/** A search that was seated just in time is over: the heir gets its table instead. */
async function givePlaceUp({ terms, ticket }: Search, store: PlayerStore, env: Env): Promise<void> {
  const player = store.retired?.id ?? "";
  const { status } = await queueOf(env, queueId(terms)).leave({ ticket, player });
  if (status !== "out" && store.retired) store.retire(withoutSearch(store.retired, ticket));
}
