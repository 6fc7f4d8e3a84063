import { LIMITS } from "../../shared/limits.ts";
import { HOUR } from "../../shared/time.ts";
import { limitsAreOff, type Env } from "../env.ts";
import type { Account } from "./account.ts";

export type AllowanceName = keyof typeof LIMITS.allowances;

/** When each allowance will be whole again. The platform's rate limits count a minute at most. */
export type Allowances = Readonly<Partial<Record<AllowanceName, number>>>;

/** From when some of an allowance is left, beyond the share of it that is `kept` back. */
export function allowedFrom(account: Account, name: AllowanceName, kept = 0): number {
  const { atOnce, anHour } = LIMITS.allowances[name];
  return (account.allowances[name] ?? 0) - ((atOnce * (1 - kept) - 1) * HOUR) / anHour;
}

export function spending(account: Account, name: AllowanceName, count: number, env: Env): Account {
  if (limitsAreOff(env)) return account;
  const from = Math.max(account.allowances[name] ?? 0, Date.now());
  const wholeAt = from + (count * HOUR) / LIMITS.allowances[name].anHour;
  return { ...account, allowances: { ...account.allowances, [name]: wholeAt } };
}
