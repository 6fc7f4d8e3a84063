import { SYNC_TAG } from "../client/table/send-move.ts";
import { answer, dropOldBuilds, precache } from "./build-cache.ts";
import { fetchNotified } from "./fetch-ahead.ts";
import { announce, openPage, payloadOf, resubscribe } from "./notifications.ts";
import { syncMoves } from "./sync.ts";

declare const self: ServiceWorkerGlobalScope;
declare global {
  interface ServiceWorkerGlobalScopeEventMap {
    sync: ExtendableEvent & { readonly tag: string };
  }
}

let announced: Promise<void> = Promise.resolve();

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
  announced = announced.catch(() => undefined).then(() => announce(event));
  event.waitUntil(announced);
});
self.addEventListener("push", (event) => {
  const address = payloadOf(event)?.notification.navigate;
  if (address) event.waitUntil(fetchNotified(address).catch(() => undefined));
});
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data?.url ?? self.registration.scope));
});
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe()));
