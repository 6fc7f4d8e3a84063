import { LIMITS } from "../../shared/limits.ts";
import { DAY } from "../../shared/time.ts";
import type { Account } from "./account.ts";
import { nextWordDue, NOBODY_UNTOLD, owingWord, type Untold } from "./untold.ts";

/** Long enough for a table whose news was delayed to be heard from, and answered. */
const LINGER = 7 * DAY;

/** What is left of a player who deleted their account, or who signed in as someone else. */
export interface Remains {
  readonly id: string;
  /** Who gets their games. */
  readonly heir: string | null;
  readonly untold: Untold;
  readonly eraseAt: number;
}

export function remainsOf(
  id: string,
  heir: string | null,
  tables: readonly string[],
  now: number,
): Remains {
  return { id, heir, untold: owingWord(NOBODY_UNTOLD, tables), eraseAt: now + LINGER };
}

export function nextRemainsDue({ untold, eraseAt }: Remains): number {
  return untold.tables.length > 0 ? nextWordDue(untold) : eraseAt;
}

/** When a player who does not come back is deleted. */
export function lapsesAt({ devices, signedOutAt }: Account): number {
  return (
    Math.max(signedOutAt, ...devices.map(({ lastUsedAt }) => lastUsedAt)) +
    LIMITS.idlePlayerDays * DAY
  );
}

export function isSpent({ untold, eraseAt }: Remains, now: number): boolean {
  return untold.tables.length === 0 && eraseAt <= now;
}

/**
 * Whether a guest's games go along when their device signs in as someone else. They always do if
 * nothing else could reach them.
 */
export function handsOver(guest: Account, wish: boolean | undefined): boolean {
  const elsewhere = guest.devices.length > 1;
  const stranded = !elsewhere && guest.passkeys.length === 0 && !guest.recovery;
  return stranded || (wish ?? !elsewhere);
}
