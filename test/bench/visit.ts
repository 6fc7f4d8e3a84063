import type { Browser, Page } from "playwright-core";
import type { Subscription } from "../../shared/protocol/requests.ts";
import type { ServerMessage } from "../../shared/protocol/socket.ts";
import type { Client } from "../support/api.ts";
import { installed } from "../support/device.ts";
import { moveId } from "./match.ts";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Lets a measure reach the page's own sockets. */
export const KEEP_SOCKETS = `
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(url) { super(url); sockets.push(this); }
  };
`;

export interface Phone {
  readonly tab: Page;
  /** Hands a decrypted push to the service worker, with no page of the app open. */
  push(data: string): Promise<unknown>;
  /** Closes the app. */
  leave(): Promise<unknown>;
}

/** A player's phone, which has the app installed, notifications on, and a recovery link. */
export async function phoneOf(
  browser: Browser,
  player: Client,
  subscription: Subscription,
  origin = player.origin,
): Promise<Phone> {
  await player.call("POST", "/api/me/recovery", { id: moveId() });
  const context = await browser.newContext({
    ...PHONE,
    baseURL: origin,
    permissions: ["notifications"],
    reducedMotion: "reduce",
  });
  context.setDefaultTimeout(120_000);
  await context.addCookies([
    { name: "longline", value: player.token!, url: origin, httpOnly: true },
  ]);
  await context.addInitScript(KEEP_SOCKETS);
  // Chromium's own `subscribe` needs Google.
  await context.addInitScript(`
    if (window.PushManager)
      PushManager.prototype.subscribe = async () => ({ toJSON: () => (${JSON.stringify(subscription)}) });
  `);
  const tab = await context.newPage();
  await Promise.all([tab.waitForResponse("**/api/me/push"), tab.goto("/")]);
  await installed(tab);
  const leave = () => tab.goto("about:blank");
  await leave();

  const tools = await context.newCDPSession(tab);
  const registered = new Promise<string>((resolve) =>
    tools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    }),
  );
  await tools.send("ServiceWorker.enable");
  const registrationId = await registered;
  return {
    tab,
    leave,
    push: (data) =>
      tools.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data }),
  };
}

/** The page asks again if an answer takes 1.5 seconds, which on a busy machine would blur the counts. */
export function makePatient({ tab }: Phone) {
  return tab.addInitScript(`{
    const soon = setTimeout;
    window.setTimeout = (task, wait, ...rest) => soon(task, wait >= 1500 ? wait * 60 : wait, ...rest);
  }`);
}

export function boardAwaiting(tab: Page) {
  return tab.getByRole("status").filter({ hasText: /^Your move/, hasNotText: /last seen/i });
}

/** Opens a game as its notification does, and sends a move on the page's own socket. */
export async function visit({ tab }: Phone, id: string, seen: number, move: string) {
  const opened = Promise.withResolvers<void>();
  const saved = Promise.withResolvers<void>();
  tab.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      if (payload === "pong") return;
      const message: ServerMessage = JSON.parse(String(payload));
      if (message.type === "snapshot") opened.resolve();
      if (message.type === "update" && message.saved) saved.resolve();
      if (message.type === "refused") saved.reject(new Error(message.error.message));
    }),
  );
  await tab.goto(`/g/${id}`);
  await Promise.all([opened.promise, tab.locator(".status-line").waitFor()]);
  const text = JSON.stringify(JSON.stringify({ type: "move", id: moveId(), seen, move }));
  await tab.evaluate(`sockets.findLast(({ url }) => url.includes("${id}")).send(${text})`);
  await saved.promise;
  tab.removeAllListeners("websocket");
}
