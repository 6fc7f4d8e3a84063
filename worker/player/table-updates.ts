import type { TableUpdate } from "../../shared/table/notices/outbox.ts";
import { needsYou } from "../../shared/urgency.ts";
import type { Account } from "./account.ts";
import { heldFor, holding } from "./held.ts";
import type { Listing } from "./store.ts";
import { queued } from "./table-queue.ts";

/** The account and the game's listing after an update, or `null` if a later one has come already. */
export function takenIn(
  before: Account,
  known: Listing | undefined,
  update: TableUpdate,
  now: number,
): { account: Account; listing: Listing } | null {
  const { table, createdAt, rev, profileRev, summary } = update;
  if (known && (known.createdAt - createdAt || known.rev - rev) > 0) return null;

  const sameTable = known?.createdAt === createdAt;
  const alertRev = sameTable ? known.alertRev : 0;
  const fresh = update.notifications
    .map(({ notice }) => notice)
    .filter((one) => one.rev > alertRev);
  let account = holding(before, update, fresh, sameTable ? heldFor(before, table) : undefined, now);

  if (profileRev !== null && profileRev < account.profileRev)
    account = { ...account, untold: queued(account.untold, [table]) };

  const [was, is] = [known?.summary, summary].map((one) => Number(Boolean(one && needsYou(one))));
  if (is !== was) account = { ...account, gamesNeedingYou: account.gamesNeedingYou + is - was };

  const latest = Math.max(alertRev, ...fresh.map((notice) => notice.rev));
  return { account, listing: { table, createdAt, rev, alertRev: latest, summary } };
}
