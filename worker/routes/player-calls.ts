import type { Context } from "hono";
import type { AccountView } from "../../shared/protocol/account.ts";
import type { Result } from "../../shared/refusal.ts";
import { newId } from "../chance.ts";
import { type Bound, playerOf } from "../env.ts";
import { spend } from "../http/rates.ts";
import { accepted, NOT_SIGNED_IN } from "../http/refusals.ts";
import { platformOf } from "../identity/device-label.ts";
import type { RelyingParty } from "../identity/passkeys.ts";
import { claimant, languageOf, noteCheck, signedIn } from "../identity/session.ts";
import type { DeviceInfo } from "../player/devices.ts";
import type { Edit } from "../player/edits.ts";
import type { Player } from "../player/player.ts";

/** Makes one call to the caller's own object, which refuses a device that is signed out. */
export async function own<T>(
  c: Context<Bound>,
  call: (me: DurableObjectStub<Player>, device: string, language?: string) => Promise<Result<T>>,
): Promise<T> {
  const caller = claimant(c);
  const result = await call(playerOf(c.env, caller.player), caller.device, await languageOf(c));
  noteCheck(c, caller, result.ok || result.code !== NOT_SIGNED_IN.code);
  return accepted(result);
}

/** Signing a device out is never held up, since the one that must go may be what spent the rate. */
export async function edit(c: Context<Bound>, change: Edit): Promise<AccountView> {
  if (change.type !== "sign-out") await spend(c, "EDITS", (await signedIn(c)).player);
  return own<AccountView>(c, (me, device, language) => me.change(device, change, language));
}

export function thisDevice(c: Context<Bound>, id = newId()): DeviceInfo {
  return { id, ...platformOf(c.req.header("User-Agent")) };
}

export function siteOf(c: Context<Bound>): string {
  return new URL(c.req.url).origin;
}

export function partyOf(c: Context<Bound>): RelyingParty {
  return { origin: siteOf(c), secret: c.env.TOKEN_SECRET };
}
