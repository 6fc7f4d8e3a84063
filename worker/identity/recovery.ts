import { isId } from "../../shared/ids.ts";
import { hashOf } from "../../shared/proof/hashes.ts";
import { refuse } from "../../shared/refusal.ts";
import { newId } from "../chance.ts";
import { derivedId } from "./token.ts";
import * as m from "../messages.ts";

export const WRONG_LINK = refuse("wrong-link", m.wrongLink);

export interface Recovery {
  readonly hash: string;
  readonly madeAt: number;
  /** The request that made the link. Its nonce goes with the link, so a replaced one cannot return. */
  readonly request?: { readonly id: string; readonly nonce: string };
}

/** The player's link if the request `id` made it, or else a new one. */
export function recoveryFor(
  { id: player, recovery }: { readonly id: string; readonly recovery: Recovery | null },
  id: string,
  key: string,
): { secret: string; recovery: Recovery } {
  if (recovery?.request?.id === id) {
    const secret = secretOf(player, recovery.request.nonce, key);
    // It differs if the server's key has changed.
    if (hashOf(secret) === recovery.hash) return { secret, recovery };
  }
  const request = { id, nonce: newId() + newId() };
  const secret = secretOf(player, request.nonce, key);
  return { secret, recovery: { hash: hashOf(secret), madeAt: Date.now(), request } };
}

/** A recovery secret begins with its player's id, so that no directory of them is needed. */
function secretOf(player: string, nonce: string, key: string): string {
  const halves = ["first", "second"].map((half) => derivedId(["recovery", half, nonce], key));
  return `${player}-${halves.join("")}`;
}

export function ownerOfSecret(secret: string): string | null {
  const [player] = secret.split("-");
  return isId(player) ? player : null;
}
