import { stranger } from "../../support/api.ts";
import { stored } from "../platform.ts";
import { checkChat } from "./chat.ts";
import { checkHome, checkTotals } from "./lists.ts";
import { checkMoves, checkNotStuck } from "./moves.ts";
import { checkNotifications, checkSilence } from "./notifications.ts";
import { checkClosed, checkOwners } from "./owners.ts";
import { checkRematch, checkResult } from "./results.ts";

/** Checks every promise, once the faults have stopped and the alarms have fallen quiet. */
export async function checkRound({ tables, people, network, tally }) {
  // Storage is read before any request, since a request could set a forgotten alarm again.
  const disks = await Promise.all(tables.map(({ id }) => stored(id)));
  for (const [index, ledger] of tables.entries()) ledger.status = disks[index].status;

  const scenes = new Map();
  for (const [index, ledger] of tables.entries()) {
    const disk = disks[index];
    if (ledger.status === "closed") {
      checkClosed(ledger);
      continue;
    }
    const scene = await stranger.see(ledger.id);
    scenes.set(ledger, scene);
    await checkOwners(ledger, scene, people.present, tally);
    await checkChat(ledger, tally);
    if (ledger.status === "open") continue;
    checkMoves(ledger, disk, network.sent, tally);
    checkNotStuck(ledger, disk);
    checkNotifications(ledger, disk, scene, tally);
    if (ledger.status === "over") await checkResult(ledger, scene, tally);
    if (ledger.rematch) await checkRematch(ledger);
  }
  for (const person of people.present) await checkHome(person, scenes, tally);
  for (const person of people.present) await checkTotals(person, scenes, tally);
  for (const person of people.everyone) checkSilence(person);
  for (const ledger of tables) ledger.done = ["over", "closed"].includes(ledger.status);
}
