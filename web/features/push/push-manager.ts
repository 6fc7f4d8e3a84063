import type { Subscription } from "../../../shared/protocol/requests.ts";

/** The browser's subscription under the server's key, made if need be. The service worker uses this too. */
export async function subscriptionFor(
  pushManager: PushManager,
  publicKey: string,
): Promise<Subscription | null> {
  const bytes = atob(publicKey.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  try {
    const old = await pushManager.getSubscription();
    const oldKey = old?.options?.applicationServerKey;
    // A browser refuses a new server key while it holds a subscription under another.
    if (oldKey && String.fromCharCode(...new Uint8Array(oldKey)) !== bytes) await old.unsubscribe();
    const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
    const { endpoint, keys } = made.toJSON();
    return endpoint && keys ? { endpoint, keys: { p256dh: keys.p256dh, auth: keys.auth } } : null;
  } catch {
    return null;
  }
}
