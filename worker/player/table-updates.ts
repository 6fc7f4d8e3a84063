import type { TableUpdate } from "../../shared/table/notifications/outbox.ts";
import { mailEnqueued } from "../mail/queue.ts";
import type { Account } from "./account.ts";
import { queueFor, enqueued } from "./notification-queue.ts";
import { screened, withChecksDue } from "./people/blocks.ts";
import { type History, isCounted, recounted } from "./people/history.ts";
import { afterInvitation } from "./people/invitations.ts";
import type { Listing, PlayerStore } from "./store.ts";
import { queued } from "./table-queue.ts";

/** What an update changes. `history` is left out if it stays as it was. */
interface Taken {
  readonly account: Account;
  readonly listing: Listing;
  readonly history?: History;
}

/** Gives `null` if a later update has come already. */
export function afterTableUpdate(
  before: Account,
  store: Pick<PlayerStore, "listing" | "history">,
  sent: TableUpdate,
  now: number,
): Taken | null {
  const known = store.listing(sent.table);
  const update = screened(before, known, sent);
  const { table, createdAt, rev, sentAt, profileRev, summary, company, invitedBy, hidden } = update;
  const isBehind = known && (known.createdAt - createdAt || known.rev - rev) > 0;
  if (isBehind && sentAt <= (known.sentAt ?? 0)) return null;

  const sameTable = known?.createdAt === createdAt && !isBehind;
  const alertRev = sameTable ? known.alertRev : 0;
  const { account: invited, quiet } = afterInvitation(before, known, update, store);
  const fresh = (quiet ? [] : update.notifications)
    .map(({ notice }) => notice)
    .filter((one) => one.rev > alertRev);
  let account = enqueued(
    invited,
    update,
    fresh,
    sameTable && !hidden ? queueFor(before, table) : undefined,
    now,
  );
  account = mailEnqueued(account, update, fresh, now);

  if (profileRev !== null && profileRev < account.profileRev)
    account = { ...account, untold: queued(account.untold, [table]) };

  const latest = Math.max(alertRev, ...fresh.map((notice) => notice.rev));
  const listing = {
    table,
    createdAt,
    rev,
    sentAt,
    alertRev: latest,
    summary,
    invitedBy,
    hidden,
    quiet,
  };
  if (isCounted(known?.counted, company))
    return { account, listing: { ...listing, counted: known?.counted } };
  const { history, counted } = recounted(store.history(), known?.counted, company, createdAt);
  return {
    account: withChecksDue(account, known, update),
    listing: { ...listing, counted },
    history,
  };
}
