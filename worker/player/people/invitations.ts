import { LIMITS } from "../../../shared/limits.ts";
import type { Invitable } from "../../../shared/protocol/people.ts";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import { ok, refuse, type Result } from "../../../shared/refusal.ts";
import type { TableUpdate } from "../../../shared/table/notifications/outbox.ts";
import { DAY } from "../../../shared/time.ts";
import { type Env, playerOf, tableOf } from "../../env.ts";
import * as m from "../../messages.ts";
import type { Account } from "../account.ts";
import type { Listing, PlayerStore } from "../store.ts";
import { blockedIds } from "./blocks.ts";
import { contactOf, STRANGER, withKey } from "./view.ts";

const BLOCKED_BY_YOU = refuse("blocked-by-you", m.blockedByYou);
const TOO_MANY_INVITATIONS = refuse("too-many-invitations", m.tooManyInvitations);

/** An invitation that the player sent to `other`, or had from them. */
export interface Invitation {
  readonly other: string;
  readonly table: string;
  readonly at: number;
}

export interface InvitationRequest {
  readonly table: string;
  /** The key of someone whom the player knows. */
  readonly person: string;
}

export function invitableOf(
  account: Account,
  store: PlayerStore,
  except: readonly string[],
): Invitable {
  const out = new Set([...except, ...blockedIds(account)]);
  const people = store.history().people.filter(({ id }) => !out.has(id));
  const bots = (account.bots ?? []).flatMap(({ id, name }) => (out.has(id) ? [] : { id, name }));
  return { people: people.map((one) => contactOf(account, one)), ...(bots.length > 0 && { bots }) };
}

/** Has a table keep a seat for someone whom the player knows, unless that would be pestering. */
export async function sendInvitation(
  account: Account,
  { table, person, device, language }: InvitationRequest & { device: string; language?: string },
  store: PlayerStore,
  env: Env,
): Promise<Result<Snapshot>> {
  const known = withKey(account, store.history().people, person);
  if (!known) return STRANGER;
  if (blockedIds(account).includes(known.id)) return BLOCKED_BY_YOU;
  const guest = await playerOf(env, known.id).successor([]);
  if (!guest || !store.account) return STRANGER;

  const earlier = unaccepted(store.account.invitations, store);
  const { toOnePerson, inAll } = LIMITS.invitationsADay;
  if (
    earlier.length >= inAll ||
    earlier.filter(({ other }) => other === guest.id).length >= toOnePerson
  )
    return TOO_MANY_INVITATIONS;
  // It is counted before it is sent, so that requests made at once cannot all slip through.
  const sent = { other: guest.id, table, at: Date.now() };
  store.update((latest) => ({ ...latest, invitations: [...earlier, sent] }));
  const answer = await tableOf(env, table).invite({ player: account.id, device }, guest, language);
  if (!answer.ok || !answer.value.isNew) {
    store.update((latest) => ({
      ...latest,
      invitations: latest.invitations?.filter((one) => one !== sent),
    }));
  }
  return answer.ok ? ok(answer.value.snapshot) : answer;
}

/**
 * A rematch can be opened and cancelled any number of times. So beyond a day's share from one
 * person, a table that invites the player is listed but is `quiet`, and notifies them of nothing.
 */
export function afterInvitation(
  account: Account,
  known: Listing | undefined,
  { table, summary, invitedBy }: TableUpdate,
  store: Pick<PlayerStore, "listing">,
): { account: Account; quiet?: true } {
  if (summary && !invitedBy) return { account };
  if (!summary || !invitedBy || known?.invitedBy) return { account, quiet: known?.quiet };
  const earlier = unaccepted(account.invited, store);
  const { toOnePerson, inAll } = LIMITS.invitationsADay;
  if (earlier.filter(({ other }) => other === invitedBy).length >= toOnePerson)
    return { account, quiet: true };
  const invited = [...earlier, { other: invitedBy, table, at: Date.now() }].slice(-inAll);
  return { account: { ...account, invited } };
}

/** The last day's invitations, but for those that led to a game. */
function unaccepted(
  invitations: readonly Invitation[] = [],
  store: Pick<PlayerStore, "listing">,
): Invitation[] {
  return invitations.filter(
    ({ other, table, at }) =>
      Date.now() - at < DAY &&
      !store.listing(table)?.counted?.company.others.some(({ id }) => id === other),
  );
}
