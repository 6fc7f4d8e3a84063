import { createSignal } from "solid-js";
import { ok, refuse, type Result } from "../../shared/refusal.ts";
import { getPushKey, putSubscription } from "../net/me-api.ts";

/** `needs-install` is Safari on iOS, which has push only for an app on the Home Screen. */
export type PushState = "unsupported" | "needs-install" | "off" | "blocked" | "on";

const NO_SERVICE = refuse(
  "no-push-service",
  "This browser could not set up notifications. Try again later.",
);
const NOT_ALLOWED = refuse(
  "not-allowed",
  "Notifications are not allowed. You can allow them in this site's settings.",
);

function permitted(): PushState {
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    return "standalone" in navigator && navigator.maxTouchPoints > 0
      ? "needs-install"
      : "unsupported";
  }
  return ({ default: "off", denied: "blocked", granted: "on" } as const)[Notification.permission];
}

const [pushState, setPushState] = createSignal(permitted());
export { pushState };

/** Registers the service worker, and calls `onPush` whenever it receives a push. */
export function startServiceWorker(onPush: () => void): void {
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.addEventListener("message", () => onPush());
  navigator.serviceWorker.register("/sw.js").catch(() => setPushState("unsupported"));
}

/** Call this from a tap: browsers ask for permission at no other time. */
export async function turnOnPush(): Promise<Result<null>> {
  const permission = await Notification.requestPermission();
  const result = permission === "granted" ? await subscribe() : NOT_ALLOWED;
  setPushState(result.ok ? "on" : permission === "denied" ? "blocked" : "off");
  return result;
}

/** Browsers change a subscription without reliably saying so, so each launch sends it again. */
export async function renewSubscription(): Promise<void> {
  if (permitted() === "on") setPushState((await subscribe()).ok ? "on" : "off");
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
