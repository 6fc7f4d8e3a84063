import type { Page } from "playwright-core";
import type { Device } from "./push-service.ts";

/**
 * Hands a decrypted push to the page's service worker, as Chromium's push client would, and waits
 * until it has been shown: Chromium can lose a notification that is listed while on its way.
 */
export async function deliverPush(page: Page, data: string) {
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  const { origin } = new URL(page.url());
  const cdp = await page.context().newCDPSession(page);
  const registered = new Promise<string>((resolve) => {
    cdp.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
      const ours = registrations.find((it) => it.scopeURL === `${origin}/` && !it.isDeleted);
      if (ours) resolve(ours.registrationId);
    });
  });
  await cdp.send("ServiceWorker.enable");
  const registrationId = await registered;
  const shown = await page.evaluateHandle(() => ({
    told: new Promise<void>((resolve) =>
      navigator.serviceWorker.addEventListener("message", () => resolve(), { once: true }),
    ),
  }));
  await cdp.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data });
  await shown.evaluate(({ told }) => told);
  await cdp.detach();
}

/** The notifications on show. The page's context needs the `notifications` permission. */
export function notifications(page: Page) {
  return page.evaluate(async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, body, tag, data }) => ({ title, body, tag, data }));
  });
}

/** Chromium's own `subscribe` needs Google, so the page gets this device's subscription instead. */
export async function subscribeAs(page: Page, { subscription }: Device) {
  await page.addInitScript(
    `PushManager.prototype.subscribe = async () => ({ toJSON: () => (${JSON.stringify(subscription)}) })`,
  );
}
