import { LIMITS } from "../../shared/limits.ts";
import type { Profile } from "../../shared/table/state.ts";
import { DAY } from "../../shared/time.ts";
import { type Env, playerOf } from "../env.ts";
import { profileOf, type Account } from "./account.ts";
import { knownClubs } from "./clubs.ts";
import { bequeath, hasInheritance, type Inheritance, inheritanceOf } from "./inheritance.ts";
import type { PlayerStore } from "./store.ts";
import {
  afterRound,
  callEach,
  followerAt,
  NO_TABLES,
  queued,
  TABLES_A_ROUND,
  type TableQueue,
} from "./table-queue.ts";

/** Long enough for a table whose update was delayed to be heard from, and answered. */
const LINGER = 7 * DAY;

/** What is left of a player who deleted their account, or who signed in as someone else. */
export interface RetiredAccount extends Inheritance {
  readonly id: string;
  /** Who gets their games. */
  readonly heir: string | null;
  readonly untold: TableQueue;
  readonly eraseAt: number;
}

/** Erases the account. Its seats will go to `heir` or, without one, to bots. */
export function retire(store: PlayerStore, heir: string | null): void {
  const { account } = store;
  if (!account) return;
  store.retire({
    id: account.id,
    heir,
    ...inheritanceOf(account, heir),
    untold: queued(NO_TABLES, [...knownClubs(account), ...store.tables()]),
    eraseAt: Date.now() + LINGER,
  });
}

/** A table or a club that writes to a retired player has yet to hear who succeeds them. */
export function oweSuccessor(store: PlayerStore, key: string): void {
  const { retired } = store;
  if (retired) store.retire({ ...retired, untold: queued(retired.untold, [key]) });
}

export function nextRetirementDue(retired: RetiredAccount): number {
  if (hasInheritance(retired)) return 0;
  return retired.untold.tables.length > 0 ? retired.untold.dueAt : retired.eraseAt;
}

/**
 * Takes a retired player's next steps: the inheritance, then word to a few clubs and tables, and in
 * the end erasure. The inheritance leads, so that its blocks screen what those tables send the heir.
 */
export async function continueRetirement(store: PlayerStore, env: Env): Promise<void> {
  if (store.retired && hasInheritance(store.retired))
    await bequeath(store, (await successorOf(store, env))?.id, env);
  if (!store.retired || hasInheritance(store.retired)) return;
  if (nextRetirementDue(store.retired) > Date.now()) return;
  const { id, untold } = store.retired;
  if (untold.tables.length === 0) return store.erase();
  const tables = untold.tables.slice(0, TABLES_A_ROUND);
  const heir = await successorOf(store, env);
  const failed = await callEach(tables, (table) => followerAt(env, table).succeed(id, heir));
  const { retired } = store;
  // A table heard from meanwhile may have passed this player another seat, so the round is made again.
  if (retired?.untold === untold)
    store.retire({ ...retired, untold: afterRound(untold, tables, failed, Date.now()) });
}

/** Who has this player's games now: they themselves, or an heir, who may have one in turn. */
export async function successorOf(
  { account, retired }: PlayerStore,
  env: Env,
  passed: readonly string[] = [],
): Promise<Profile | null> {
  if (account) return profileOf(account);
  if (!retired?.heir || passed.includes(retired.id)) return null;
  return playerOf(env, retired.heir).successor([...passed, retired.id]);
}

/** When a player who does not come back is deleted. */
export function lapsesAt({ bot, devices, signedOutAt }: Account): number {
  if (bot) return Infinity;
  const lastVisit = Math.max(signedOutAt, ...devices.map(({ lastUsedAt }) => lastUsedAt));
  return lastVisit + LIMITS.idlePlayerDays * DAY;
}

/**
 * Whether a guest's games go along when their device signs in as someone else. They always do if
 * nothing else could reach them.
 */
export function handsOver(guest: Account, wish: boolean | undefined): boolean {
  const elsewhere = guest.devices.length > 1;
  const stranded = !elsewhere && guest.passkeys.length === 0 && !guest.recovery && !guest.email;
  return stranded || (wish ?? !elsewhere);
}
