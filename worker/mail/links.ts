import { isId } from "../../shared/ids.ts";
import { hashOf } from "../../shared/proof/hashes.ts";
import type { Delivery } from "../../shared/protocol/account.ts";
import { refuse } from "../../shared/refusal.ts";
import { newId } from "../chance.ts";
import { derivedId } from "../identity/token.ts";
import * as m from "./messages.ts";

export const WRONG_CONFIRMATION = refuse("wrong-link", m.wrongConfirmation);
export const WRONG_SIGN_IN = refuse("wrong-link", m.wrongSignIn);

/** A link that goes by mail. Its key is not stored, and only the server's secret can make it again. */
export interface MailedLink {
  readonly address: string;
  readonly site: string;
  readonly nonce: string;
  readonly hash: string;
  readonly expiresAt: number;
  readonly askedAt: number;
  /** `null` once its mail has gone, or been given up. */
  readonly sendAt: number | null;
  readonly failures: number;
  readonly lastDelivery: Delivery | null;
}

/** A key begins with its player's id, as a recovery secret does. */
export function mailedKey(player: string, nonce: string, secret: string): string {
  return `${player}-${derivedId(["mailed link", player, nonce], secret)}`;
}

/** A link to be mailed now. While the `last` has half its life left it goes again, so that either mail works. */
export function linkToMail(
  player: string,
  { address, site, life }: { address: string; site: string; life: number },
  last: MailedLink | undefined,
  secret: string,
): MailedLink {
  const now = Date.now();
  const again = last?.address === address && last.expiresAt - now > life / 2;
  const { nonce, expiresAt } = again ? last : { nonce: newId(), expiresAt: now + life };
  const hash = hashOf(mailedKey(player, nonce, secret));
  return {
    address,
    site,
    nonce,
    hash,
    expiresAt,
    askedAt: now,
    sendAt: now,
    failures: 0,
    lastDelivery: null,
  };
}

export function opens(link: MailedLink | undefined, hash: string): link is MailedLink {
  return link?.hash === hash && link.expiresAt > Date.now();
}

/** It lasts as long as the address, so that the oldest mail's link still works. */
export function unsubscribeKey(player: string, address: string, secret: string): string {
  const tag = derivedId(["unsubscribed address", address], secret);
  return `${player}-${tag}-${derivedId(["unsubscribe", player, tag], secret)}`;
}

/** The player whom an unsubscribe key names, if we made it. */
export function unsubscriberOf(key: string, secret: string): string | null {
  const [player, tag = "", signature = ""] = key.split("-");
  const genuine = hashOf(signature) === hashOf(derivedId(["unsubscribe", player, tag], secret));
  return genuine && isId(player) ? player : null;
}
