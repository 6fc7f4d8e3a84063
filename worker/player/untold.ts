import { backoff } from "../../shared/backoff.ts";

/** Well within an invocation's allowance of subrequests. What is left over sets the alarm again. */
const AT_ONCE = 20;

/** The tables that are owed word of a player, and when to try them next. */
export interface Untold {
  readonly tables: readonly string[];
  readonly dueAt: number;
  readonly failures: number;
}

export const NOBODY_UNTOLD: Untold = { tables: [], dueAt: 0, failures: 0 };

export function owingWord(untold: Untold, tables: readonly string[]): Untold {
  return { ...NOBODY_UNTOLD, tables: [...new Set([...untold.tables, ...tables])] };
}

export function nextWordDue({ tables, dueAt }: Untold): number {
  return tables.length > 0 ? dueAt : Infinity;
}

export function dueNow(untold: Untold, now: number): string[] {
  return nextWordDue(untold) <= now ? untold.tables.slice(0, AT_ONCE) : [];
}

/** Those that failed go to the back, so that they cannot hold up the others. */
export function afterRound(
  untold: Untold,
  tried: readonly string[],
  failed: readonly string[],
  now: number,
): Untold {
  const tables = [...untold.tables.filter((id) => !tried.includes(id)), ...failed];
  const failures = failed.length > 0 ? untold.failures + 1 : 0;
  return { tables, failures, dueAt: failures && now + backoff(failures) };
}
