import type { PushPayload } from "../../shared/protocol/push.ts";
import { createHttp } from "../client/http.ts";
import { subscriptionFor } from "../features/push/push-manager.ts";
import * as m from "./messages.ts";

declare const self: ServiceWorkerGlobalScope;

/** How long a window gets to say that it has turned to a page. */
const ANSWER_MS = 2000;

/** Safari reads a declarative push itself, and gives what it will show in place of the data. */
type Push = PushEvent & { readonly notification?: Notification | null };

export function payloadOf(event: PushEvent): PushPayload | null {
  try {
    const payload: PushPayload | undefined = event.data?.json();
    return payload?.notification.title ? payload : null;
  } catch {
    return null;
  }
}

export async function announce(event: Push): Promise<void> {
  const payload = payloadOf(event);
  await (event.notification ? makeRoomFor(event.notification.tag) : showNews(payload));
  for (const page of await self.clients.matchAll({ type: "window" })) page.postMessage("push", []);
  if (payload && "setAppBadge" in self.navigator) {
    await self.navigator.setAppBadge(payload.app_badge).catch(() => undefined);
  }
}

/** Even a push that cannot be read is shown: browsers revoke a subscription that stays silent. */
function showNews(payload: PushPayload | null): Promise<void> {
  const news = payload?.notification;
  return show(
    news?.title ?? "Longline",
    news?.body ?? m.someNews(),
    news?.tag ?? "longline",
    news?.navigate ?? self.registration.scope,
  );
}

/** Shows a notification in place of any with the same tag. A tap opens `url`. */
export async function show(title: string, body: string, tag: string, url: string): Promise<void> {
  const options: NotificationOptions & { renotify: boolean } = {
    body,
    tag,
    // Without this, news that replaces older news of the same game arrives in silence.
    renotify: true,
    icon: "/icons/icon-192.png",
    badge: "/icons/badge.png",
    data: { url },
  };
  await makeRoomFor(tag);
  await self.registration.showNotification(title, options);
}

/** A browser without `renotify` replaces by tag in silence or, if it is Safari, not at all. */
async function makeRoomFor(tag: string): Promise<void> {
  if ("renotify" in Notification.prototype) return;
  const shown = await self.registration.getNotifications().catch(() => []);
  for (const older of shown) if (older.tag === tag) older.close();
}

/**
 * Turns the window that was last used to a page, or opens one. A window's `url` is only where it
 * was loaded, so it is told where to go whatever it seems to show.
 */
export async function openPage(address: string): Promise<void> {
  // The path alone: the server may know itself by another origin than this device does.
  const { pathname } = new URL(address);
  const [page] = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const turned = page && (await turn(page, pathname).catch(() => false));
  if (!turned) await self.clients.openWindow(pathname);
}

/** A window that does not answer, such as one that runs an older release, is loaded afresh. */
async function turn(page: WindowClient, path: string): Promise<boolean> {
  // Focus comes first, since it wakes a frozen page.
  await page.focus();
  const { port1, port2 } = new MessageChannel();
  const answered = await new Promise<boolean>((resolve) => {
    port1.addEventListener("message", () => resolve(true));
    port1.start();
    setTimeout(resolve, ANSWER_MS, false);
    page.postMessage(path, [port2]);
  });
  port1.close();
  return answered || (await page.navigate(path)) !== null;
}

/** Gives the server a subscription in place of one that has ended. If this fails, the next launch does it. */
export async function resubscribe(): Promise<void> {
  const { request } = createHttp({ fetch: fetch.bind(self), now: Date.now });
  const key = await request<{ publicKey: string }>("GET", "/api/push-key");
  const made =
    key.ok && (await subscriptionFor(self.registration.pushManager, key.value.publicKey));
  if (made) await request("PUT", "/api/me/push", made);
}
