import { backoff } from "../../shared/backoff.ts";
import { nextAwake } from "../../shared/table/time/rest.ts";
import { instantOf, minutesIntoDay, offsetAt } from "../../shared/local-time.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../shared/time.ts";
import { type Account, restOf } from "../player/account.ts";
import { allowedFrom } from "../player/allowances.ts";
import { cannotWait } from "../player/notices.ts";
import { queueFor, waitingChannels } from "../player/notification-queue.ts";
import { type OwedMail, wantsMail } from "./queue.ts";

/** Lets news that comes together share a mail. */
const GATHERING = 5 * SECOND;
/** How long a push that keeps failing may hold a mail back. */
const PUSH_RETRIES = 2 * MINUTE;
const UNHEEDED = HOUR;
/** For a player without sleep hours, whose digest would otherwise come as they wake. */
const DIGEST_TIME = "08:00";

/** When the next mail about a player's games is due. It takes along all that is owed by then. */
export function gamesMailDue(account: Account, now: number): number {
  const { email } = account;
  if (!wantsMail(email) || email.owed.length === 0) return Infinity;
  const { failures, lastDelivery, owed } = email;
  const retryAt = failures > 0 && lastDelivery ? lastDelivery.at + backoff(failures) : 0;
  const earliest = Math.max(now, retryAt, allowedFrom(account, "gameMails"));
  const rest = restOf(account);
  if (email.mode === "digest") {
    const since = Math.min(...owed.map((entry) => entry.since));
    return nextAwake(rest, Math.max(earliest, digestAfter(account, since)));
  }

  const firstOf = (entries: readonly OwedMail[]): number =>
    Math.max(earliest, Math.min(...entries.map((entry) => wantedAt(account, entry))));
  const first = firstOf(owed);
  if (first === Infinity) return first;
  const awake = nextAwake(rest, first);
  return Math.min(awake, firstOf(owed.filter((entry) => cannotWait(entry, awake))));
}

function wantedAt(account: Account, { table, since, pushedAt }: OwedMail): number {
  if (pushedAt !== null) return pushedAt + UNHEEDED;
  const held = queueFor(account, table);
  const channels = held ? waitingChannels(account, held) : [];
  // A push that has not been tried goes first, and has an alarm of its own.
  if (channels.some(({ retryAt }) => retryAt === 0)) return Infinity;
  return since + (channels.length > 0 ? PUSH_RETRIES : GATHERING);
}

function digestAfter({ zone, sleep }: Account, time: number): number {
  const midnight = Math.floor((time + offsetAt(zone, time)) / DAY) * DAY;
  const wall = midnight + minutesIntoDay(sleep?.to ?? DIGEST_TIME) * MINUTE;
  const today = instantOf(zone, wall);
  return today > time ? today : instantOf(zone, wall + DAY);
}
