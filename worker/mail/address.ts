import { LIMITS } from "../../shared/limits.ts";
import { hashOf } from "../../shared/proof/hashes.ts";
import type { AccountView } from "../../shared/protocol/account.ts";
import { ok, refuse, type Result } from "../../shared/refusal.ts";
import { HOUR, MINUTE } from "../../shared/time.ts";
import { type Env, limitsAreOff, mailboxOf } from "../env.ts";
import { logFailure } from "../log.ts";
import type { Account } from "../player/account.ts";
import { allowedFrom, spending } from "../player/allowances.ts";
import type { PlayerStore } from "../player/store.ts";
import { linkToMail, opens, unsubscribeKey, WRONG_CONFIRMATION } from "./links.ts";
import { mailboxName } from "./mailbox.ts";
import * as m from "./messages.ts";
import { type Email, emailStanding, inMode } from "./queue.ts";
import { sendsMail } from "./smtp.ts";

const TOO_MANY_MAILS = refuse("rate-limited", m.tooManyMails);
const TOO_MANY_PLAYERS = refuse("too-many-players", () =>
  m.tooManyPlayers({ count: LIMITS.email.playersAnAddress }),
);
/** A request that is repeated this soon is a second tap, or its answer was lost. */
const SAME_REQUEST = MINUTE;

export interface AddressRequest {
  readonly address: string;
  readonly site: string;
  /** The network that the request came from. */
  readonly network: string;
}

function isAt(email: Email | undefined, address: string): email is Email {
  return email?.address.toLowerCase() === address.toLowerCase();
}

function askerOf(player: string, address: string): string {
  return hashOf(`${player} ${address}`);
}

/** Absent on a site without mail, unless the player has an address from when it had. */
export function emailViewOf(account: Account, env: Env): AccountView["email"] {
  const { email, unconfirmed } = account;
  if (!sendsMail(env) && !email && !unconfirmed) return undefined;
  return {
    address: email?.address ?? null,
    mode: email?.mode ?? "off",
    failing: emailStanding(account) === "failing",
    lastDelivery: email?.lastDelivery ?? null,
    unconfirmed: unconfirmed
      ? { address: unconfirmed.address, lastDelivery: unconfirmed.lastDelivery }
      : null,
  };
}

/** Owes an address a link to confirm it. Until then any old address stays, and to ask for that one ends the change. */
export async function askToConfirm(
  { id, email, unconfirmed }: Account,
  { address, site, network }: AddressRequest,
  store: PlayerStore,
  env: Env,
): Promise<Result<null>> {
  if (isAt(email, address)) {
    store.update((account) => ({ ...account, email: { ...email, site }, unconfirmed: undefined }));
    return ok(null);
  }
  if (unconfirmed?.address === address && Date.now() - unconfirmed.askedAt < SAME_REQUEST)
    return ok(null);
  if (!store.account || allowedFrom(store.account, "confirmations") > Date.now())
    return TOO_MANY_MAILS;
  store.update((account) => spending(account, "confirmations", 1, env));
  // The limit by address guards people who never came here, so no setting lifts it.
  const { confirmationsANetwork, confirmationsAnAddress } = LIMITS.email;
  const allowed =
    (limitsAreOff(env) || (await mailboxOf(env, hashOf(network)).spend(confirmationsANetwork))) &&
    (await mailboxOf(env, mailboxName(address)).spend(
      confirmationsAnAddress,
      askerOf(id, address),
    ));
  if (!allowed) return TOO_MANY_MAILS;
  const wanted = { address, site, life: LIMITS.email.confirmationHours * HOUR };
  store.update((account) => ({
    ...account,
    unconfirmed: linkToMail(id, wanted, account.unconfirmed, env.TOKEN_SECRET),
  }));
  return ok(null);
}

/** Gives the address that the key with this hash confirms. */
export async function confirm(hash: string, store: PlayerStore, env: Env): Promise<Result<string>> {
  const link = store.account?.unconfirmed;
  if (store.account && opens(link, hash)) {
    const name = mailboxName(link.address);
    const { id } = store.account;
    if (!(await mailboxOf(env, name).add(id, name, askerOf(id, link.address))))
      return TOO_MANY_PLAYERS;
  }
  // Other requests ran meanwhile, so the account is read again.
  const { account } = store;
  if (account?.email?.confirmedBy === hash) return ok(account.email.address);
  if (!account || !opens(account.unconfirmed, hash)) return WRONG_CONFIRMATION;
  const { address, site } = account.unconfirmed;
  const mode = account.email?.mode === "digest" ? "digest" : "turns";
  const owed = account.email?.owed ?? [];
  store.save({
    ...account,
    email: { address, site, confirmedBy: hash, mode, owed, failures: 0, lastDelivery: null },
    unconfirmed: undefined,
    signInLink: undefined,
  });
  await unlist(account, store, env);
  return ok(address);
}

export function usesMailbox(account: Account | null, name: string): boolean {
  return [account?.email, account?.unconfirmed].some(
    (one) => one && mailboxName(one.address) === name,
  );
}

/** Takes a player off the list of an address that they had `before`, and have no more. If that fails, its review will. */
export async function unlist(before: Account, store: PlayerStore, env: Env): Promise<void> {
  const name = before.email && mailboxName(before.email.address);
  if (!name || usesMailbox(store.account, name)) return;
  await mailboxOf(env, name)
    .remove(before.id)
    .catch((error: unknown) => logFailure("address-not-unlisted", error));
}

/** The account, owing a link to sign in if this is its address. */
export function withSignInLink(
  account: Account,
  { address, game }: { readonly address: string; readonly game?: string },
  env: Env,
): Account {
  const { id, email, signInLink } = account;
  if (!isAt(email, address) || allowedFrom(account, "signInMails") > Date.now()) return account;
  if (signInLink && Date.now() - signInLink.askedAt < SAME_REQUEST) return account;
  const wanted = { ...email, life: LIMITS.email.signInMinutes * MINUTE };
  const link = { ...linkToMail(id, wanted, signInLink, env.TOKEN_SECRET), game };
  return spending({ ...account, signInLink: link }, "signInMails", 1, env);
}

/** A key that went to an earlier address does not silence the present one. */
export function unsubscribed(account: Account, key: string, secret: string): Account {
  const { id, email } = account;
  if (!email || email.mode === "off") return account;
  const current = key === unsubscribeKey(id, email.address, secret);
  return current ? { ...account, email: inMode(email, "off") } : account;
}
