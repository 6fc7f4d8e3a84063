import type { Home } from "../../../shared/protocol/snapshot.ts";
import { ok, refuse, type Result } from "../../../shared/refusal.ts";
import { DAY } from "../../../shared/time.ts";
import { deletePush, getPushKey, putSubscription } from "../../client/account.ts";
import { type Client, isPassing } from "../../client/index.ts";
import { recall, remember } from "../../ui/stored.ts";
import * as m from "./messages.ts";
import { subscriptionFor } from "./push-manager.ts";
import { DECLINED, permitted, type Push } from "./push.ts";

const GIVEN = "push-given";
const NO_SERVICE = refuse("no-push-service", m.noService);
const NOT_ALLOWED = refuse("not-allowed", m.notAllowed);

/** What the server was last given. Signing out forgets it. */
interface Given {
  readonly key: string;
  readonly subscription: string;
  readonly at: number;
}

/** A browser has one subscription, whoever is signed in, so its changes have one queue. */
let lastChange: Promise<unknown> = Promise.resolve();

/** Keeps changes in order, so that a slow renewal cannot undo turning off. */
function inTurn<T>(change: () => Promise<T>): Promise<T> {
  const result = lastChange.then(change);
  lastChange = result.catch(() => undefined);
  return result;
}

/** Resolves once the changes under way have reached the server, or failed to. */
export function settled(): Promise<unknown> {
  return lastChange;
}

/**
 * Browsers change a subscription without reliably saying so, so each launch compares it with the
 * one that the server has. That costs no request unless they differ.
 */
export function renew({ client, setState }: Push): Promise<void> {
  return inTurn(async () => {
    if (permitted() !== "on" || !client.player()) return;
    let result = await subscribe(client);
    if (!result.ok && result.code === "subscription-gone") result = await subscribeAfresh(client);
    // A server that is out of reach still has the subscription that it had.
    setState(result.ok || isPassing(result) ? "on" : "off");
  });
}

/** Call this from a tap: browsers ask for permission at no other time. */
export async function turnOn({ client, setState }: Push): Promise<Result<null>> {
  const permission = await Notification.requestPermission();
  const result =
    permission === "granted" ? await inTurn(() => subscribeAfresh(client)) : NOT_ALLOWED;
  if (result.ok) remember(DECLINED, null);
  setState(result.ok ? "on" : permission === "denied" ? "blocked" : "off");
  return result;
}

export function turnOff({ client, setState }: Push): Promise<Result<null>> {
  return inTurn(async () => {
    const result = await deletePush(client.api);
    if (!result.ok) return result;
    remember(DECLINED, "yes");
    setState("declined");
    await unsubscribe();
    return result;
  });
}

async function unsubscribe(): Promise<void> {
  remember(GIVEN, null);
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    await (await registration?.pushManager.getSubscription())?.unsubscribe();
  } catch {
    // The server sends only to the subscription that it was last given, so a leftover is harmless.
  }
}

/** A browser may still hold a subscription that its push service has dropped. */
function subscribeAfresh(client: Client): Promise<Result<null>> {
  return unsubscribe().then(() => subscribe(client));
}

async function subscribe(client: Client): Promise<Result<null>> {
  const channels = confirmedChannels(client);
  const given = stillHeld(channels, client.now());
  const known = channels?.pushKey ?? given?.key;
  const asked = known ? ok({ publicKey: known }) : await getPushKey(client.api);
  if (!asked.ok) return asked;
  const key = asked.value.publicKey;
  const made = await subscriptionFor((await navigator.serviceWorker.ready).pushManager, key);
  if (!made) return NO_SERVICE;
  const subscription = JSON.stringify(made);
  if (given?.subscription === subscription) return ok(null);
  const result = await putSubscription(client.api, made);
  if (!result.ok) return result;
  remember(GIVEN, JSON.stringify({ key, subscription, at: client.now() } satisfies Given));
  // Until it is fetched again, the list tells of the subscription that this one replaced.
  if (channels && channels.push !== "working") await client.refresh();
  return result;
}

function confirmedChannels(client: Client): Home["channels"] {
  const session = client.session();
  return session.phase === "known" && !session.stale ? session.home.channels : undefined;
}

/** Without the server's word that it has a subscription, it is trusted to keep one for a day. */
function stillHeld(channels: Home["channels"], now: number): Given | null {
  const given: Given | null = JSON.parse(recall(GIVEN) ?? "null");
  if (!given) return null;
  return (channels ? channels.push !== "none" : now - given.at < DAY) ? given : null;
}
