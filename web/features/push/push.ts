import {
  createContext,
  createEffect,
  createMemo,
  createSignal,
  onSettled,
  useContext,
} from "solid-js";
import { ok, refuse, type Result } from "../../../shared/refusal.ts";
import { type Api, type Client, isPassing } from "../../client/index.ts";
import { createStored, recall, remember } from "../../ui/stored.ts";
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

/** How this device is told of its player's games. */
export interface Push {
  state(): PushState;
  /** What the settings last showed on this device, so that no game has to fetch the account to know. */
  hasWebhook(): boolean;
  noteWebhook(working: boolean): void;
  /** Call this from a tap: browsers ask for permission at no other time. */
  turnOn(): Promise<Result<null>>;
  turnOff(): Promise<Result<null>>;
  /** Resolves once the changes under way have reached the server, or failed to. */
  settled(): Promise<unknown>;
}

export const PushContext = createContext<Push>();

export function usePush(): Push {
  return useContext(PushContext);
}

/** Registers the service worker, and keeps the subscription of this client's player current. */
export function createPush({ api, onWake, player }: Client): Push {
  const [state, setState] = createSignal(permitted());
  const [webhook, setWebhook] = createStored(() => "has-webhook");
  let lastChange: Promise<unknown> = Promise.resolve();

  /** Keeps changes in order, so that a slow renewal cannot undo turning off. */
  function inTurn<T>(change: () => Promise<T>): Promise<T> {
    const result = lastChange.then(change);
    lastChange = result.catch(() => undefined);
    return result;
  }

  /** Browsers change a subscription without reliably saying so, so each launch sends it again. */
  async function renew(): Promise<void> {
    if (permitted() !== "on") return;
    const result = await subscribe(api);
    // A server that is out of reach still has the subscription that it had.
    setState(result.ok || isPassing(result) ? "on" : "off");
  }

  /** The player may be back from the browser's settings, or from another tab. */
  function followPermission(): void {
    if (state() === "unsupported" || state() === permitted()) return;
    if (permitted() === "on") void inTurn(renew);
    else setState(permitted());
  }

  async function turnOn(): Promise<Result<null>> {
    const permission = await Notification.requestPermission();
    // A browser may still hold a subscription that its push service has dropped.
    const afresh = (): Promise<Result<null>> => unsubscribe().then(() => subscribe(api));
    const result = permission === "granted" ? await inTurn(afresh) : NOT_ALLOWED;
    if (result.ok) remember(DECLINED, null);
    setState(result.ok ? "on" : permission === "denied" ? "blocked" : "off");
    return result;
  }

  async function turnOff(): Promise<Result<null>> {
    const result = await api.deletePush();
    if (!result.ok) return result;
    remember(DECLINED, "yes");
    setState("declined");
    await unsubscribe();
    return result;
  }

  const named = createMemo(() => player() !== null);
  createEffect(named, (isNamed) => {
    if (isNamed) void inTurn(renew);
  });
  onSettled(() => {
    if (!("serviceWorker" in navigator)) return undefined;
    navigator.serviceWorker.register("/sw.js").catch(() => setState("unsupported"));
    return onWake(followPermission);
  });
  return {
    state,
    hasWebhook: () => webhook() !== null,
    noteWebhook: (working) => setWebhook(working ? "yes" : null),
    turnOn,
    turnOff: () => inTurn(turnOff),
    settled: () => lastChange,
  };
}

async function unsubscribe(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    await (await registration?.pushManager.getSubscription())?.unsubscribe();
  } catch {
    // The server sends only to the subscription that it was last given, so a leftover is harmless.
  }
}

async function subscribe(api: Api): Promise<Result<null>> {
  const key = await api.getPushKey();
  if (!key.ok) return key;
  const subscription = await subscriptionFor(key.value.publicKey);
  if (!subscription.ok) return subscription;
  const { endpoint, keys } = subscription.value;
  if (!endpoint || !keys) return NO_SERVICE;
  return api.putSubscription({ endpoint, keys: { p256dh: keys.p256dh, auth: keys.auth } });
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
