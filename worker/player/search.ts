import { backoff } from "../../shared/backoff.ts";
import { LIMITS } from "../../shared/limits.ts";
import type { SearchView, Waiting } from "../../shared/protocol/search.ts";
import type { Candidate, Standing } from "../../shared/queue/queue.ts";
import { placeLasts, queueId, type QueueTerms, waitForPeople } from "../../shared/queue/terms.ts";
import { ok, refuse, type Result } from "../../shared/refusal.ts";
import { isOnHoliday } from "../../shared/table/time/rest.ts";
import { MINUTE } from "../../shared/time.ts";
import { newId } from "../chance.ts";
import { type Env, queueOf } from "../env.ts";
import { logFailure } from "../log.ts";
import * as m from "../messages.ts";
import { type Account, profileOf, restOf } from "./account.ts";
import { blockedIds } from "./people/blocks.ts";
import { takeSeat } from "./seats.ts";
import type { PlayerStore } from "./store.ts";

/** How long a search names its table, for a page that has yet to ask or a request that is repeated. */
const SEATED_FOR = 10 * MINUTE;

const ALREADY_SEARCHING = refuse("already-searching", m.alreadySearching);
const ON_HOLIDAY = refuse("on-holiday", m.searchOnHoliday);
const QUEUE_FULL = refuse("queue-full", () => m.queueFull({ count: LIMITS.queuePlaces }));

/** A player's one search for an open table. */
export interface Search {
  readonly ticket: string;
  /** The client's name for the request that began it. */
  readonly request?: string;
  readonly terms: QueueTerms;
  readonly since: number;
  /** When it is forgotten. */
  readonly until: number;
  readonly wish: "people" | "bots" | "leave";
  readonly table?: string;
  /** Set until the queue has heard of `wish`. */
  readonly untold?: { readonly at: number; readonly failures: number };
}

function searchOf(account: Account | null): Search | undefined {
  return account?.search && account.search.until > Date.now() ? account.search : undefined;
}

function openSearchOf(account: Account | null): Search | undefined {
  const search = searchOf(account);
  return search?.table ? undefined : search;
}

export function wishing(search: Omit<Search, "wish">, wish: Search["wish"]): Search {
  return { ...search, wish, untold: { at: Date.now(), failures: 0 } };
}

export function waitingOf(account: Account): Waiting | undefined {
  const search = openSearchOf(account);
  if (!search) return undefined;
  const { terms, since, wish } = search;
  return { ...terms, since, botsAt: since + (wish === "bots" ? 0 : waitForPeople(terms)) };
}

/** `null` unless the player still wants the table that this ticket is for. */
export function candidateOf(store: PlayerStore, ticket: string): Candidate | null {
  const { account } = store;
  const search = openSearchOf(account);
  if (!account || search?.ticket !== ticket || search.wish === "leave") return null;
  if (isOnHoliday(restOf(account), Date.now())) {
    store.save({ ...account, search: undefined });
    return null;
  }
  const { formerIds = [] } = account;
  return {
    ticket,
    player: account.id,
    profile: profileOf(account),
    blocked: blockedIds(account),
    formerIds,
  };
}

export function afterSeated(account: Account, ticket: string, table: string): Account {
  const { search } = account;
  if (search?.ticket !== ticket || search.table) return account;
  const until = Date.now() + SEATED_FOR;
  return { ...account, search: { ...search, table, until, untold: undefined } };
}

/** Joins a queue. Asking again for the same one, or under the same `id`, keeps the place. */
export async function beginSearch(
  account: Account,
  { id, ...terms }: QueueTerms & { readonly id?: string },
  store: PlayerStore,
  env: Env,
): Promise<Result<SearchView>> {
  const open = openSearchOf(account);
  if (open && queueId(open.terms) !== queueId(terms)) return ALREADY_SEARCHING;
  if (open || (id && searchOf(account)?.request === id))
    return ok(await followSearch(store, env, open?.wish === "leave" ? "people" : undefined));
  if (isOnHoliday(restOf(account), Date.now())) return ON_HOLIDAY;
  const since = Date.now();
  const begun = { ticket: newId(), request: id, terms, since, until: since + placeLasts(terms) };
  const seat = takeSeat({ ...account, search: wishing(begun, "people") }, store, env);
  if (!seat.ok) return seat;
  const view = await followSearch(store, env);
  return view.status === "none" ? QUEUE_FULL : ok(view);
}

/** Says how the search stands, after any change of wish. Asking shows that the player is still there. */
export async function followSearch(
  store: PlayerStore,
  env: Env,
  wish?: Search["wish"],
): Promise<SearchView> {
  store.update((account) => {
    const search = openSearchOf(account);
    if (!search) return account;
    const lasts = placeLasts(search.terms);
    // A renewal writes two rows, so a place is left to run down a third of the way.
    const isFresh = search.until - Date.now() > (lasts * 2) / 3;
    const renewed = isFresh ? search : { ...search, until: Date.now() + lasts };
    if (wish) return { ...account, search: wishing(renewed, wish) };
    return isFresh ? account : { ...account, search: renewed };
  });
  const standing = await tellQueue(store, env);
  const table = searchOf(store.account)?.table;
  if (table) return { status: "seated", table };
  const waiting = store.account && waitingOf(store.account);
  if (!waiting) return { status: "none" };
  return {
    status: "waiting",
    ...waiting,
    waiting: standing?.status === "waiting" ? standing.waiting : 1,
  };
}

async function tellQueue(store: PlayerStore, env: Env): Promise<Standing | undefined> {
  const search = openSearchOf(store.account);
  if (!store.account || !search) return undefined;
  const { ticket, terms, since, until, wish } = search;
  const queue = queueOf(env, queueId(terms));
  const place = { ticket, player: store.account.id, since, until, botsNow: wish === "bots" };
  const standing: Standing = await (wish === "leave"
    ? queue.leave(place)
    : queue.enter(terms, place));
  store.update((account) => {
    if (standing.status === "seated") return afterSeated(account, ticket, standing.table);
    if (account.search !== search) return account;
    if (standing.status === "out") return { ...account, search: undefined };
    return search.untold ? { ...account, search: { ...search, untold: undefined } } : account;
  });
  // The search ended while this call was on its way, which may have put the place back.
  if (standing.status === "waiting" && openSearchOf(store.account)?.ticket !== ticket)
    await queue.leave(place);
  return standing;
}

export function nextSearchDue({ search }: Account): number {
  if (!search) return Infinity;
  const { until, untold } = search;
  return Math.min(until, untold ? untold.at + backoff(untold.failures + 1) : Infinity);
}

/** Forgets a search that has lapsed, or tells its queue what a failed call did not. */
export async function settleSearch(store: PlayerStore, env: Env): Promise<void> {
  const { account } = store;
  if (!account || nextSearchDue(account) > Date.now()) return;
  const search = searchOf(account);
  const untold = { at: Date.now(), failures: (search?.untold?.failures ?? 0) + 1 };
  store.save({ ...account, search: search && { ...search, untold } });
  await tellQueue(store, env).catch((error: unknown) => logFailure("queue-not-told", error));
}
