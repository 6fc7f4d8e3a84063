import type { Context } from "hono";
import { isId } from "../../shared/ids.ts";
import type { Snapshot, TalkView } from "../../shared/protocol/snapshot.ts";
import type { Action } from "../../shared/table/actions.ts";
import type { Profile } from "../../shared/table/state.ts";
import type { TalkAction } from "../../shared/table/people/talk.ts";
import type { Bound } from "../http/context.ts";
import { countIn } from "../http/input.ts";
import { spend } from "../http/rates.ts";
import { accepted, NO_SUCH_GAME, Refused } from "../http/refusals.ts";
import { languageOf, signedIn } from "../identity/session.ts";
import type { Caller } from "../identity/token.ts";
import { tableOf } from "../objects.ts";
import type { Table } from "../table/table.ts";
import { own } from "./player-calls.ts";

/** The table that the address names. An id that we could not have made wakes no object. */
export function tableIn(c: Context<Bound>): DurableObjectStub<Table> {
  const id = c.req.param("id") ?? "";
  if (!isId(id)) throw new Refused(NO_SUCH_GAME);
  return tableOf(c.env, id);
}

/** The caller as a table should know them when they sit down. */
export function newcomer(c: Context<Bound>, table?: string): Promise<Profile> {
  return own<Profile>(c, (me, device, language) => me.profile(device, table, language));
}

type Deed = (Action | TalkAction)["type"];

/** These reach everyone at the table, so each costs several times what a move does. */
const ANNOUNCEMENTS: ReadonlySet<Deed> = new Set([
  "chat",
  "conventions",
  "swap",
  "shuffle",
  "resize",
  "remove",
  "offer",
  "withdraw",
]);

/** The caller of a request that writes to a table. */
export async function actor(c: Context<Bound>, deed?: Deed): Promise<Caller> {
  const caller = await signedIn(c);
  if (deed && ANNOUNCEMENTS.has(deed)) await spend(c, "ANNOUNCEMENTS", caller.player);
  await spend(c, "ACTIONS", caller.player);
  return caller;
}

/** Gives `null` if the action closed the table. */
export async function actOrClose(c: Context<Bound>, action: Action): Promise<Snapshot | null> {
  const caller = await actor(c, action.type);
  return accepted<Snapshot | null>(await tableIn(c).act(caller, action, await languageOf(c)));
}

export async function act(c: Context<Bound>, action: Action): Promise<Snapshot> {
  const snapshot = await actOrClose(c, action);
  if (!snapshot) throw new Refused(NO_SUCH_GAME);
  return snapshot;
}

export async function talk(c: Context<Bound>, action?: TalkAction): Promise<TalkView> {
  const caller = await (action ? actor(c, action.type) : signedIn(c));
  return accepted<TalkView>(
    await tableIn(c).talk(caller, action, countIn(c, "lines"), await languageOf(c)),
  );
}
