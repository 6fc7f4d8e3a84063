import { createEffect, createMemo, untrack } from "solid-js";
import { witnessed, type Witness } from "../../../shared/proof/witness.ts";
import type { Entry, Scene } from "../../../shared/protocol/snapshot.ts";
import { recall, remember } from "../../ui/stored.ts";
import type { Visit } from "../visit/visit.ts";

/** The randomness that this browser has offered a table, if it has. */
export function offeredEntropy(table: string): string | null {
  return recall(`entropy:${table}`);
}

/** This browser's share of a table's deal: 128 bits, the same each time that it is asked for. */
export function entropyFor(table: string): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const entropy =
    offeredEntropy(table) ??
    Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember(`entropy:${table}`, entropy);
  return entropy;
}

/** A host is seated before the seed's hash exists, and randomness counts only if it comes after. */
function owesEntropy({ status, you, seats, proof }: Scene): boolean {
  const own = you === null ? undefined : seats[you];
  const present = own?.kind === "person" && own.presence === "here";
  return status === "open" && present && you !== null && proof.entropy[you] === null;
}

/** What this browser saw of a game before it ended, if it saw anything. */
export function witnessOf(table: string): Witness | null {
  return JSON.parse(recall(`witness:${table}`) ?? "null");
}

export function saveWitness(scene: Scene, log: readonly Entry[]): void {
  // A visitor to a lobby may be about to join, and the hash matters most before they do.
  if (scene.status === "over" || (scene.status === "playing" && scene.you === null)) return;
  remember(`witness:${scene.id}`, JSON.stringify(witnessed(witnessOf(scene.id), scene, log)));
}

/** Keeps what the server shows of a deal, and adds this browser's randomness to it. */
export function keepEvidence(visit: Visit): void {
  createEffect(
    () => visit.connection.lastSeenAt() === null && { scene: visit.scene, log: visit.log },
    (news) => void (news && saveWitness(news.scene, news.log)),
  );
  const owed = createMemo(
    () => visit.connection.lastSeenAt() === null && owesEntropy(visit.scene) && visit.scene.id,
  );
  const connection = untrack(() => visit.connection);
  createEffect(owed, (id) => void (id && connection.act("entropy", { entropy: entropyFor(id) })));
}
