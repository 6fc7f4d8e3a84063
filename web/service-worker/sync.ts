import { keptMoves } from "../offline/outbox.ts";
import { sendHeldMoves } from "../offline/send-held.ts";

declare const self: ServiceWorkerGlobalScope;

/** Sends the outbox for pages that are closed or asleep. Failing makes the browser try again later. */
export async function syncMoves(): Promise<void> {
  const held = (await keptMoves()).filter(({ phase }) => phase === "held").map(({ id }) => id);
  const answered = await sendHeldMoves(() => false);
  const pages = await self.clients.matchAll({ type: "window" });
  for (const page of pages) page.postMessage("moves", []);
  if (!pages.some((page) => page.visibilityState === "visible")) await announceLost(held);
  if (!answered) throw new Error("A move is still unanswered.");
}

async function announceLost(ids: string[]): Promise<void> {
  for (const move of await keptMoves()) {
    if (move.phase !== "lost" || !ids.includes(move.id)) continue;
    await self.registration
      .showNotification("Your move was not played", {
        body: move.reason,
        tag: move.table,
        icon: "/icons/icon-192.png",
        badge: "/icons/badge.png",
        data: { url: `${location.origin}/g/${move.table}` },
      })
      // Without permission, the next page to open tells them.
      .catch(() => undefined);
  }
}
