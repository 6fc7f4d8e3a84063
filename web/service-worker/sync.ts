import { openDatabase } from "../client/database.ts";
import { createHttp } from "../client/http.ts";
import { type HeldMove, keptMoves, sendMove, settleMove } from "../client/table/send-move.ts";
import { fetchGame } from "./fetch-ahead.ts";
import * as m from "./messages.ts";
import { show } from "./notifications.ts";

declare const self: ServiceWorkerGlobalScope;

/** Sends the outbox for pages that are closed or asleep. Failing makes the browser try again later. */
export async function syncMoves(): Promise<void> {
  const device = { fetch: fetch.bind(self), now: Date.now, outbox: openDatabase("outbox") };

  async function send(move: HeldMove): Promise<boolean> {
    const result = await sendMove(createHttp(device), device, move);
    if (!result) return false;
    await settleMove(device.outbox, move, result.ok ? undefined : result);
    const pages = await self.clients.matchAll({ type: "window" });
    for (const page of pages) page.postMessage("moves", []);
    const watched = pages.some((page) => page.visibilityState === "visible");
    if (!result.ok && !watched) await announceLost(move.table, result.message);
    // Otherwise the device would go on offering the turn that has just been taken.
    if (!watched) await fetchGame(move.table).catch(() => undefined);
    return true;
  }

  const held = (await keptMoves(device.outbox)).filter((move) => move.phase === "held");
  const answered = await Promise.all(held.map(send));
  if (answered.includes(false)) throw new Error("A move is still unanswered.");
}

async function announceLost(table: string, reason: string): Promise<void> {
  const address = `${location.origin}/g/${table}`;
  // Without permission, the next page to open tells them.
  await show(m.moveNotPlayed(), reason, table, address).catch(() => undefined);
}
