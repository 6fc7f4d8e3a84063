import { createSignal } from "solid-js";
import { ok, refuse, type Result } from "../../../shared/refusal.ts";
import { isPassing } from "../../net/http.ts";
import { getPushKey, putSubscription } from "../../net/me-api.ts";
import { onWake } from "../../net/wake.ts";
import { recall, remember } from "../../storage.ts";
import * as m from "./messages.ts";

/**
 * `needs-install` is Safari on iOS, which has push only for an app on the Home Screen.
 * `declined` is off by the player's own choice, so it is not offered again.
 */
export type PushState = "unsupported" | "needs-install" | "off" | "declined" | "blocked" | "on";

/** A page cannot give a permission back, so the choice to go without is kept beside it. */
const DECLINED = "device:push-declined";
const NO_SERVICE = refuse("no-push-service", m.noService);
const NOT_ALLOWED = refuse("not-allowed", m.notAllowed);

function permitted(): PushState {
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    return "standalone" in navigator && navigator.maxTouchPoints > 0
      ? "needs-install"
      : "unsupported";
  }
  if (Notification.permission === "denied") return "blocked";
  if (recall(DECLINED)) return "declined";
  return Notification.permission === "granted" ? "on" : "off";
}

const [pushState, setPushState] = createSignal(permitted());
export { pushState };

let lastChange: Promise<unknown> = Promise.resolve();

/** Keeps changes in order, so that a slow renewal cannot undo turning off. */
function inTurn<T>(change: () => Promise<T>): Promise<T> {
  const result = lastChange.then(change);
  lastChange = result.catch(() => undefined);
  return result;
}

/** Registers the service worker, and calls `onPush` whenever it receives a push. */
export function startServiceWorker(onPush: () => void): void {
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.addEventListener("message", () => onPush());
  navigator.serviceWorker.register("/sw.js").catch(() => setPushState("unsupported"));
  onWake(followPermission);
}

/** The player may be back from the browser's settings, or from another tab. */
function followPermission(): void {
  if (pushState() === "unsupported" || pushState() === permitted()) return;
  if (permitted() === "on") void renewSubscription();
  else setPushState(permitted());
}

/** Call this from a tap: browsers ask for permission at no other time. */
export async function turnOnPush(): Promise<Result<null>> {
  const permission = await Notification.requestPermission();
  const result =
    permission === "granted"
      ? // A browser may still hold a subscription that its push service has dropped.
        await inTurn(() => unsubscribe().then(subscribe))
      : NOT_ALLOWED;
  if (result.ok) remember(DECLINED, null);
  setPushState(result.ok ? "on" : permission === "denied" ? "blocked" : "off");
  return result;
}

/** `tellServer` is passed in to keep the account's calls out of the game's bundle. */
export function turnOffPush(tellServer: () => Promise<Result<null>>): Promise<Result<null>> {
  return inTurn(async () => {
    const result = await tellServer();
    if (!result.ok) return result;
    remember(DECLINED, "yes");
    setPushState("declined");
    await unsubscribe();
    return result;
  });
}

/** Browsers change a subscription without reliably saying so, so each launch sends it again. */
export function renewSubscription(): Promise<void> {
  return inTurn(async () => {
    if (permitted() !== "on") return;
    const result = await subscribe();
    // A server that is out of reach still has the subscription that it had.
    setPushState(result.ok || isPassing(result) ? "on" : "off");
  });
}

/** Resolves once the changes under way have reached the server, or failed to. */
export function pushSettled(): Promise<unknown> {
  return lastChange;
}

async function unsubscribe(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    await (await registration?.pushManager.getSubscription())?.unsubscribe();
  } catch {
    // The server sends only to the subscription that it was last given, so a leftover is harmless.
  }
}

async function subscribe(): Promise<Result<null>> {
  const key = await getPushKey();
  if (!key.ok) return key;
  const subscription = await subscriptionFor(key.value.publicKey);
  if (!subscription.ok) return subscription;
  const { endpoint, keys } = subscription.value;
  if (!endpoint || !keys) return NO_SERVICE;
  return putSubscription({ endpoint, keys: { p256dh: keys.p256dh, auth: keys.auth } });
}

async function subscriptionFor(publicKey: string): Promise<Result<PushSubscriptionJSON>> {
  const bytes = atob(publicKey.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  try {
    const { pushManager } = await navigator.serviceWorker.ready;
    const old = await pushManager.getSubscription();
    const oldKey = old?.options?.applicationServerKey;
    // A browser refuses a new server key while it holds a subscription under another.
    if (oldKey && String.fromCharCode(...new Uint8Array(oldKey)) !== bytes) await old.unsubscribe();
    const subscription = await pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey,
    });
    return ok(subscription.toJSON());
  } catch {
    return NO_SERVICE;
  }
}
