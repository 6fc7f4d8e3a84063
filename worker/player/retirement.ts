import { LIMITS } from "../../shared/limits.ts";
import type { Profile } from "../../shared/table/state.ts";
import { DAY } from "../../shared/time.ts";
import { type Env, playerOf } from "../env.ts";
import { profileOf, type Account } from "./account.ts";
import type { OwnedBot } from "./bots/bot-account.ts";
import { handBotsOver } from "./bots/ownership.ts";
import { knownClubs } from "./clubs.ts";
import type { Block } from "./people/blocks.ts";
import { legacyOf, type SearchLegacy } from "./search-legacy.ts";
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
export interface RetiredAccount {
  readonly id: string;
  /** Who gets their games. */
  readonly heir: string | null;
  /** Their blocks, until the heir has them. */
  readonly blocks?: readonly Block[];
  /** Their bot accounts, until the heir has them or they have ended. */
  readonly bots?: readonly OwnedBot[];
  readonly legacy?: SearchLegacy;
  readonly untold: TableQueue;
  readonly eraseAt: number;
}

/** Erases the account. Its seats will go to `heir` or, without one, to bots. */
export function retire(store: PlayerStore, heir: string | null): void {
  if (!store.account) return;
  const untold = queued(NO_TABLES, [...knownClubs(store.account), ...store.tables()]);
  const blocks = heir ? store.account.blocks : undefined;
  const legacy = legacyOf(store.account, heir);
  store.retire({
    id: store.account.id,
    heir,
    blocks,
    bots: store.account.bots,
    legacy,
    untold,
    eraseAt: Date.now() + LINGER,
  });
}

export function nextRetirementDue({ untold, blocks, bots, eraseAt }: RetiredAccount): number {
  if (blocks || bots) return 0;
  return untold.tables.length > 0 ? untold.dueAt : eraseAt;
}

/** Tells the next few of a retired player's clubs and tables who succeeds them, and in the end erases the player. */
export async function continueRetirement(store: PlayerStore, env: Env): Promise<void> {
  if (!store.retired || nextRetirementDue(store.retired) > Date.now()) return;
  if (store.retired.blocks) await handBlocksOver(store, env);
  if (store.retired?.bots) await handBotsOver(store, (await successorOf(store, env))?.id, env);
  if (!store.retired || nextRetirementDue(store.retired) > Date.now()) return;
  const { id, untold } = store.retired;
  if (store.retired.blocks || store.retired.bots) return;
  if (untold.tables.length === 0) return store.erase();
  const tables = untold.tables.slice(0, TABLES_A_ROUND);
  const heir = await successorOf(store, env);
  const failed = await callEach(tables, (table) => followerAt(env, table).succeed(id, heir));
  const { retired } = store;
  // A table heard from meanwhile may have passed this player another seat, so the round is made again.
  if (retired?.untold === untold)
    store.retire({ ...retired, untold: afterRound(untold, tables, failed, Date.now()) });
}

/** An heir who has retired meanwhile does not take them, and the next alarm finds their own heir. */
async function handBlocksOver(store: PlayerStore, env: Env): Promise<void> {
  const blocks = store.retired?.blocks ?? [];
  const heir = await successorOf(store, env);
  const isDone = !heir || (await playerOf(env, heir.id).inheritBlocks(blocks));
  if (isDone && store.retired) store.retire({ ...store.retired, blocks: undefined });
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
