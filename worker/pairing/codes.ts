import { randomText } from "../../shared/ids.ts";
import type { PairingCode } from "../../shared/protocol/account.ts";
import { ok, refuse, type Result } from "../../shared/refusal.ts";
import { secureRandom } from "../chance.ts";
import type { Env } from "../env.ts";
import type { Caller } from "../identity/token.ts";
import * as m from "../messages.ts";

/** Without 0, O, 1, I and L, which people mistake for each other. */
const ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const HALF = 4;
const WELL_FORMED = new RegExp(`^[${ALPHABET}]{${2 * HALF}}$`);

export const WRONG_CODE = refuse("wrong-code", m.wrongCode);

export async function newCode(env: Env, from: Caller): Promise<PairingCode> {
  for (;;) {
    const [name, secret] = [0, 1].map(() => randomText(ALPHABET, HALF, secureRandom));
    const expiresAt = await env.PAIRING.getByName(name).open(secret, from);
    if (expiresAt !== null) return { code: `${name}-${secret}`, expiresAt };
  }
}

/** Reads a code in any letter case and spacing, and gives the device that made it. */
export async function redeemCode(env: Env, typed: string): Promise<Result<Caller>> {
  const code = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
  if (!WELL_FORMED.test(code)) return WRONG_CODE;
  const from = await env.PAIRING.getByName(code.slice(0, HALF)).redeem(code.slice(HALF));
  return from ? ok({ player: from.player, device: from.device }) : WRONG_CODE;
}
