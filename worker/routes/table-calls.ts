import type { Context } from "hono";
import { isId } from "../../shared/ids.ts";
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Action } from "../../shared/table/actions.ts";
import type { TalkAction } from "../../shared/table/people/talk.ts";
import type { Profile } from "../../shared/table/state.ts";
import { type Bound, tableOf } from "../env.ts";
import { spend } from "../http/rates.ts";
import { accepted, NO_SUCH_GAME, Refused } from "../http/refusals.ts";
import { signedIn, languageOf } from "../identity/session.ts";
import type { Caller } from "../identity/token.ts";
import type { Table } from "../table/table.ts";
import { own } from "./player-calls.ts";

/** The table that the address names. */
export function tableIn(c: Context<Bound>): DurableObjectStub<Table> {
  return tableOf(c.env, tableIdIn(c));
}

/** An id that we could not have made wakes no object. */
export function tableIdIn(c: Context<Bound>): string {
  const id = c.req.param("id") ?? "";
  if (!isId(id)) throw new Refused(NO_SUCH_GAME);
  return id;
}

/** The caller as a table should know them when they sit down. */
export function newcomer(c: Context<Bound>, table?: string): Promise<Profile> {
  return own<Profile>(c, (me, device, language) => me.sitDown(device, table, language));
}

type ActionType = (Action | TalkAction)["type"];

/** These reach everyone at the table, so each costs several times what a move does. */
const ANNOUNCEMENTS: ReadonlySet<ActionType> = new Set([
  "chat",
  "phrase",
  "free-chat",
  "conventions",
  "propose",
  "resume",
  "more-time",
  "swap",
  "shuffle",
  "resize",
  "terms",
  "remove",
  "ready",
  "ask-seat",
  "share-offer",
  "offer",
  "withdraw",
]);

/** The caller of a request that writes to a table. */
export async function actor(c: Context<Bound>, action?: ActionType): Promise<Caller> {
  const caller = await signedIn(c);
  if (action && ANNOUNCEMENTS.has(action)) await spend(c, "ANNOUNCEMENTS", caller.player);
  await spend(c, "ACTIONS", caller.player);
  return caller;
}

/** Gives `null` if the action closed the table. */
export async function actOrClose(c: Context<Bound>, action: Action): Promise<Snapshot | null> {
  const caller = await actor(c, action.type);
  return accepted<Snapshot | null>(await tableIn(c).perform(caller, action, await languageOf(c)));
}

export async function act(c: Context<Bound>, action: Action): Promise<Snapshot> {
  const snapshot = await actOrClose(c, action);
  if (!snapshot) throw new Refused(NO_SUCH_GAME);
  return snapshot;
}
