import type { PushPayload } from "../../shared/protocol/push.ts";
import { setLanguage } from "../../shared/wording/language.ts";
import { languageFor } from "../../shared/wording/languages.ts";
import { SYNC_TAG } from "../client/send-move.ts";
import { answer, dropOldBuilds, precache } from "./build-cache.ts";
import * as m from "./messages.ts";
import { syncMoves } from "./sync.ts";

declare const self: ServiceWorkerGlobalScope;
declare global {
  interface ServiceWorkerGlobalScopeEventMap {
    sync: ExtendableEvent & { readonly tag: string };
  }
}

let announced: Promise<void> = Promise.resolve();

setLanguage(languageFor(...navigator.languages));

self.addEventListener("install", (event) =>
  event.waitUntil(precache().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) =>
  event.waitUntil(Promise.allSettled([self.clients.claim(), dropOldBuilds()])),
);
self.addEventListener("fetch", (event) => {
  const reply = answer(event.request);
  if (reply) event.respondWith(reply);
});
self.addEventListener("sync", (event) => event.tag === SYNC_TAG && event.waitUntil(syncMoves()));
self.addEventListener("push", (event) => {
  // Pushes that come moments apart are shown in turn, or the older could land on top.
  announced = announced.catch(() => undefined).then(() => announce(payloadOf(event)));
  event.waitUntil(announced);
});
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data?.url ?? self.registration.scope));
});

function payloadOf(event: PushEvent): PushPayload | null {
  try {
    const payload: PushPayload | undefined = event.data?.json();
    return payload?.notification.title ? payload : null;
  } catch {
    return null;
  }
}

/** Even a push that cannot be read is shown: browsers revoke a subscription that stays silent. */
async function announce(payload: PushPayload | null): Promise<void> {
  const news = payload?.notification;
  const options: NotificationOptions & { renotify: boolean } = {
    body: news?.body ?? m.someNews(),
    tag: news?.tag ?? "longline",
    // Without this, news that replaces older news of the same game arrives in silence.
    renotify: true,
    icon: "/icons/icon-192.png",
    badge: "/icons/badge.png",
    data: { url: news?.navigate ?? self.registration.scope },
  };
  await self.registration.showNotification(news?.title ?? "Longline", options);
  for (const page of await self.clients.matchAll({ type: "window" })) page.postMessage("push", []);
  if (payload && "setAppBadge" in self.navigator) {
    await self.navigator.setAppBadge(payload.app_badge).catch(() => undefined);
  }
}

async function open(address: string): Promise<void> {
  const { pathname } = new URL(address);
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const showing = pages.find((page) => new URL(page.url).pathname === pathname);
  // The path alone: the server may know itself by another origin than this device does.
  await (showing ? showing.focus() : self.clients.openWindow(pathname));
}
