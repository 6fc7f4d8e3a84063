import type { Context } from "hono";
import type { AccountView } from "../../shared/protocol/account.ts";
import { newId } from "../chance.ts";
import type { Bound } from "../http/context.ts";
import { accepted } from "../http/refusals.ts";
import { deviceLabel } from "../identity/device-label.ts";
import type { Party } from "../identity/passkeys.ts";
import { signedIn } from "../identity/session.ts";
import type { Caller } from "../identity/token.ts";
import { playerOf } from "../objects.ts";
import type { Arrival } from "../player/devices.ts";
import type { Edit } from "../player/edits.ts";
import type { Player } from "../player/player.ts";

interface Own extends Caller {
  readonly me: DurableObjectStub<Player>;
}

/** The caller's own object, once it has confirmed that this device is still signed in. */
export async function own(c: Context<Bound>): Promise<Own> {
  const caller = await signedIn(c, 0);
  return { ...caller, me: playerOf(c.env, caller.player) };
}

export async function edit(c: Context<Bound>, change: Edit): Promise<Own & { view: AccountView }> {
  const caller = await own(c);
  return { ...caller, view: accepted<AccountView>(await caller.me.edit(caller.device, change)) };
}

export function thisDevice(c: Context<Bound>, id = newId()): Arrival {
  return { id, label: deviceLabel(c.req.header("User-Agent")) };
}

export function siteOf(c: Context<Bound>): string {
  return new URL(c.req.url).origin;
}

export function partyOf(c: Context<Bound>): Party {
  return { origin: siteOf(c), secret: c.env.TOKEN_SECRET };
}
