import { LIMITS } from "../../../shared/limits.ts";
import type { PeopleView } from "../../../shared/protocol/people.ts";
import { ok, refuse, type Result } from "../../../shared/refusal.ts";
import type { TableUpdate } from "../../../shared/table/notifications/outbox.ts";
import type { Profile } from "../../../shared/table/state.ts";
import { DAY, HOUR } from "../../../shared/time.ts";
import { type Env, playerOf } from "../../env.ts";
import * as m from "../../messages.ts";
import type { Account } from "../account.ts";
import { repeatOf } from "../list-check.ts";
import type { Listing, PlayerStore } from "../store.ts";
import { callEach, TABLES_A_ROUND } from "../table-queue.ts";
import { peopleViewOf, type Someone, STRANGER, withKey } from "./view.ts";

/** Less than the week for which a merged account still names its heir. */
const CHECK_EVERY = 6 * DAY;

const TOO_MANY_BLOCKS = refuse("too-many-blocks", () => m.tooManyBlocks({ count: LIMITS.blocks }));

/** Only the player who blocks stores it, so nothing that the other can read shows it. */
export interface Block extends Someone {
  /** When to ask what has become of them, since the two may share no table that would say. */
  readonly checkAt: number;
}

export function blockedIds({ blocks = [] }: Account): string[] {
  return blocks.map(({ id }) => id);
}

/** Keeps the first block of each person, and none of the player themselves. */
export function withBlocks(account: Account, blocks: readonly Block[]): Account {
  const kept = blocks.filter(
    ({ id }, index) => id !== account.id && blocks.findIndex((one) => one.id === id) === index,
  );
  return { ...account, blocks: kept.slice(0, LIMITS.blocks) };
}

/** `whom` is the key of someone known, or a person whom a table has vouched for. `take` is handed the end of their invitations. */
export function block(
  account: Account,
  whom: string | Someone,
  store: PlayerStore,
  take: (update: TableUpdate) => void,
): Result<PeopleView> {
  const history = store.history();
  const other = typeof whom === "string" ? withKey(account, history.people, whom) : whom;
  if (!other) return STRANGER;
  const { blocks = [] } = account;
  const { id, name } = other;
  if (!blockedIds(account).includes(id)) {
    if (blocks.length >= LIMITS.blocks) return TOO_MANY_BLOCKS;
    store.save(withBlocks(account, [...blocks, { id, name, checkAt: Date.now() + CHECK_EVERY }]));
  }
  for (const listing of store.invitationsFrom(id))
    if (listing.summary) take(repeatOf(listing, listing.summary));
  return ok(peopleViewOf(store.account ?? account, history));
}

export function unblock(account: Account, key: string, store: PlayerStore): PeopleView {
  const { blocks = [] } = account;
  const lifted = withKey(account, blocks, key);
  const after = lifted ? { ...account, blocks: blocks.filter((one) => one !== lifted) } : account;
  store.save(after);
  return peopleViewOf(after, store.history());
}

/**
 * An update as its player may have it: of an invitation from someone blocked, nothing, down to its
 * withdrawal. The table keeps the seat, so to its sender it is one more that goes unanswered.
 */
export function screened(
  account: Account,
  known: Listing | undefined,
  update: TableUpdate,
): TableUpdate & Pick<Listing, "hidden"> {
  const { summary, invitedBy } = update;
  const hidden = summary ? invitedBy && blockedIds(account).includes(invitedBy) : known?.hidden;
  return hidden ? { ...update, summary: null, notifications: [], hidden: true } : update;
}

/** Someone blocked who has changed their name at a table, or gone from it, is asked after at once. */
export function withChecksDue(
  account: Account,
  known: Listing | undefined,
  { company }: TableUpdate,
): Account {
  const changed = (known?.counted?.company.others ?? [])
    .filter(({ id, name }) => !company?.others.some((one) => one.id === id && one.name === name))
    .map(({ id }) => id);
  if (!account.blocks?.some(({ id }) => changed.includes(id))) return account;
  const blocks = account.blocks.map((one) =>
    changed.includes(one.id) ? { ...one, checkAt: 0 } : one,
  );
  return { ...account, blocks };
}

export function nextBlockCheckDue({ blocks = [] }: Account): number {
  return Math.min(...blocks.map(({ checkAt }) => checkAt));
}

/** Has the next few blocks follow a rename or a merge, and drops those of deleted players. */
export async function checkBlocks(store: PlayerStore, env: Env): Promise<void> {
  const due = (store.account?.blocks ?? [])
    .filter(({ checkAt }) => checkAt <= Date.now())
    .slice(0, TABLES_A_ROUND);
  if (due.length === 0) return;
  const found = new Map<string, Profile | null>();
  await callEach(
    due.map(({ id }) => id),
    async (id) => void found.set(id, await playerOf(env, id).successor([])),
  );
  const followed = (one: Block): Block | [] => {
    if (!due.includes(one)) return one;
    const latest = found.get(one.id);
    if (latest === undefined) return { ...one, checkAt: Date.now() + HOUR };
    return latest ? { id: latest.id, name: latest.name, checkAt: Date.now() + CHECK_EVERY } : [];
  };
  store.update((account) => withBlocks(account, (account.blocks ?? []).flatMap(followed)));
}
