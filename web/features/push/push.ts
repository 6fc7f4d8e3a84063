import {
  createContext,
  createEffect,
  createMemo,
  createSignal,
  onSettled,
  useContext,
} from "solid-js";
import { language } from "../../../shared/wording/language.ts";
import type { Client } from "../../client/index.ts";
import { recall } from "../../ui/stored.ts";

/**
 * `needs-install` is Safari on iOS, which has push only for an app on the Home Screen.
 * `declined` is off by the player's own choice, so it is not offered again.
 * `failing` is on, but the push service keeps turning notifications down.
 */
export type PushState =
  | "unsupported"
  | "needs-install"
  | "off"
  | "declined"
  | "blocked"
  | "on"
  | "failing";

/** A page cannot give a permission back, so the choice to go without is kept beside it. */
export const DECLINED = "device:push-declined";

export function permitted(): PushState {
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    return isSecureContext && "standalone" in navigator && navigator.maxTouchPoints > 0
      ? "needs-install"
      : "unsupported";
  }
  if (Notification.permission === "denied") return "blocked";
  if (recall(DECLINED)) return "declined";
  return Notification.permission === "granted" ? "on" : "off";
}

/** Whether no tap on this page could turn push on. */
export function isOutOfReach(state: PushState): boolean {
  return ["unsupported", "needs-install", "blocked"].includes(state);
}

const CHANNELS = ["push", "webhook", "email"] as const;
export type Channel = (typeof CHANNELS)[number];

/** How this device is told of its player's games. `subscription.ts` changes it, and loads late. */
export interface Push {
  readonly client: Client;
  state(): PushState;
  setState(state: PushState): void;
  /** Whether push is out of reach here, and a webhook or mail does its work. */
  isReplaced(): boolean;
  /** A way of notifying the player that keeps failing, if one does. */
  failing(): Channel | undefined;
}

export const PushContext = createContext<Push>();

export function usePush(): Push {
  return useContext(PushContext);
}

/** Registers the service worker, and keeps the subscription of this client's player current. */
export function createPush(client: Client): Push {
  const [state, setState] = createSignal(permitted());
  const channels = createMemo(() => client.home()?.channels);
  const push: Push = {
    client,
    state: () => (state() === "on" && channels()?.push === "failing" ? "failing" : state()),
    setState,
    isReplaced: () =>
      (state() === "unsupported" && channels()?.webhook === "working") ||
      (isOutOfReach(state()) && channels()?.email === "working"),
    failing: () =>
      CHANNELS.find((one) => (one === "push" ? push.state() : channels()?.[one]) === "failing"),
  };

  /** The player may be back from the browser's settings, or from another tab. */
  function follow(): void {
    if (state() === "unsupported") return;
    if (permitted() !== "on") setState(permitted());
    else import("./subscription.ts").then(({ renew }) => renew(push)).catch(() => undefined);
  }

  const serverSide = createMemo(
    () => client.player() && `${channels()?.push} ${channels()?.pushKey}`,
  );
  createEffect(serverSide, () => void queueMicrotask(follow));
  onSettled(() => {
    if (!("serviceWorker" in navigator)) return undefined;
    // Under another address it installs afresh, and keeps that language's files instead.
    const { tag } = language();
    navigator.serviceWorker
      .register(tag === "en" ? "/sw.js" : `/sw.js?language=${tag}`)
      .catch(() => setState("unsupported"));
    return client.onWake(follow);
  });
  return push;
}
