import { backoff } from "../../shared/backoff.ts";
import { recipientOf } from "../../shared/outbox.ts";
import type { Profile } from "../../shared/table/state.ts";
import { clubOf, type Env, tableOf } from "../env.ts";
import { logFailure } from "../log.ts";

/** How many tables a player calls at once: well within an invocation's allowance of subrequests. */
export const TABLES_A_ROUND = 20;

/** The tables, by id, and the clubs, by key, that are owed word of a player, and when to try them next. */
export interface TableQueue {
  readonly tables: readonly string[];
  readonly dueAt: number;
  readonly failures: number;
}

export const NO_TABLES: TableQueue = { tables: [], dueAt: 0, failures: 0 };

export function queued(queue: TableQueue, tables: readonly string[]): TableQueue {
  return { ...NO_TABLES, tables: [...new Set([...queue.tables, ...tables])] };
}

/** An object that keeps a copy of a player's profile. */
interface Follower {
  learn(profile: Profile): Promise<void>;
  succeed(player: string, heir: Profile | null): Promise<void>;
}

export function followerAt(env: Env, key: string): Follower {
  const { kind, id } = recipientOf(key);
  return kind === "club" ? clubOf(env, id) : tableOf(env, key);
}

/** Calls each table, and gives those that failed. */
export async function callEach(
  tables: readonly string[],
  call: (table: string) => Promise<void>,
): Promise<string[]> {
  const results = await Promise.allSettled(tables.map(call));
  return tables.filter((_, index) => {
    const result = results[index];
    if (result.status === "rejected") logFailure("table-not-told", result.reason);
    return result.status === "rejected";
  });
}

/** Those that failed go to the back, so that they cannot hold up the others. */
export function afterRound(
  queue: TableQueue,
  tried: readonly string[],
  failed: readonly string[],
  now: number,
): TableQueue {
  const tables = [...queue.tables.filter((id) => !tried.includes(id)), ...failed];
  const failures = failed.length > 0 ? queue.failures + 1 : 0;
  return { tables, failures, dueAt: now + (failures ? backoff(failures) : 0) };
}
