import { LIMITS } from "../../shared/limits.ts";
import { ok, refuse, type Result } from "../../shared/refusal.ts";
import type { Profile } from "../../shared/table/state.ts";
import { DAY } from "../../shared/time.ts";
import { newId } from "../chance.ts";
import type { Env } from "../env.ts";
import * as m from "../messages.ts";
import { profileOf, type Account } from "./account.ts";
import { allowedFrom, spending } from "./allowances.ts";
import type { PlayerStore } from "./store.ts";

const TOO_MANY_GAMES = refuse("too-many-games", () =>
  m.tooManyGames({ count: LIMITS.unfinishedGames }),
);
const TOO_MANY_SEATS = refuse("rate-limited", m.tooManySeats);

const REQUESTS_KEPT = 10;
const REQUEST_LIFE = 7 * DAY;

/** The client's name for a request for a new game, and the table that it was given. */
export interface GameRequest {
  readonly id: string;
  readonly table: string;
  readonly at: number;
}

export interface Reservation {
  readonly host: Profile;
  readonly table: string;
  /** Such a table must not be opened again: if it has closed, it would return with another seed. */
  readonly opened: boolean;
}

/** Saves `account` with one more seat spent, if the player may take one. */
export function takeSeat(account: Account, store: PlayerStore, env: Env): Result<Profile> {
  if (allowedFrom(account, "newSeats") > Date.now()) return TOO_MANY_SEATS;
  if (store.unfinished() >= LIMITS.unfinishedGames) return TOO_MANY_GAMES;
  store.save(spending(account, "newSeats", 1, env));
  return ok(profileOf(account));
}

/** The table for a new game. A repeat of the request `id` gets the same one, and spends nothing. */
export function reserve(
  account: Account,
  id: string | undefined,
  store: PlayerStore,
  env: Env,
): Result<Reservation> {
  const at = Date.now();
  const recent = (account.gameRequests ?? []).filter((one) => at - one.at < REQUEST_LIFE);
  const earlier = recent.find((one) => one.id === id);
  if (earlier) {
    // A table is erased only once its players have heard that it closed, and the listing stays.
    const opened = store.listing(earlier.table) !== undefined;
    if (!opened && store.unfinished() >= LIMITS.unfinishedGames) return TOO_MANY_GAMES;
    return ok({ host: profileOf(account), table: earlier.table, opened });
  }
  const table = newId();
  const gameRequests = id ? [...recent, { id, table, at }].slice(-REQUESTS_KEPT) : recent;
  const host = takeSeat({ ...account, gameRequests }, store, env);
  return host.ok ? ok({ host: host.value, table, opened: false }) : host;
}
