import type { BotView } from "../../../shared/protocol/bots.ts";
import { ok, refuse, type Result } from "../../../shared/refusal.ts";
import type { Profile } from "../../../shared/table/state.ts";
import type { Env } from "../../env.ts";
import * as m from "../../messages.ts";
import { type Account, newAccount, profileOf } from "../account.ts";
import { deviceIn, signedIn, signedOut } from "../devices.ts";
import { takeSeat } from "../seats.ts";
import type { PlayerStore } from "../store.ts";

export const NO_SUCH_BOT = refuse("no-such-bot", m.noSuchBot);
const TOKEN_GONE = refuse("changed", m.botTokenGone);

/** What an owner keeps of a bot, and names it by in every call to the bot's own `Player`. */
export interface OwnedBot extends Pick<BotView, "id" | "name" | "createdAt"> {
  /** The client's name for the request that made it. */
  readonly request: string;
}

/** A bot's account begins with the first call that changes it, so no failed call leaves one half made. */
export function botAccount(store: PlayerStore, { id, name }: OwnedBot): Account | null {
  if (!store.account && !store.retired) store.save({ ...newAccount(id, name), bot: true });
  return store.account;
}

/** A bot's token names its one device. With `null` it has none. */
export function setBotDevice(store: PlayerStore, bot: OwnedBot, id: string | null): Result<null> {
  const account = botAccount(store, bot);
  if (!account) return NO_SUCH_BOT;
  if (id && deviceIn(account, id)) return ok(null);
  if (id && account.signedOut.includes(id)) return TOKEN_GONE;
  const now = Date.now();
  const old = account.devices.at(0);
  const revoked = old ? signedOut(account, old.id, now) : account;
  store.save(id ? signedIn(revoked, { id, browser: null, system: null }, now) : revoked);
  return ok(null);
}

/** The bot as a table should know it, if it sits at `table` already or may sit down at one more. */
export function seatBot(
  store: PlayerStore,
  bot: OwnedBot,
  table: string,
  env: Env,
): Result<Profile> {
  const account = botAccount(store, bot);
  if (!account) return NO_SUCH_BOT;
  return store.listing(table)?.summary ? ok(profileOf(account)) : takeSeat(account, store, env);
}

export function botViewOf(
  { id, name, createdAt }: OwnedBot,
  account: Account | null,
  ctx: DurableObjectState,
): BotView {
  return {
    id,
    name,
    createdAt,
    tokenAt: account?.devices.at(0)?.addedAt ?? null,
    connected: ctx.getWebSockets().some(({ readyState }) => readyState === WebSocket.OPEN),
  };
}
