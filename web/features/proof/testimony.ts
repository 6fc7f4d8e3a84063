import { witnessed, type Witness } from "../../../shared/proof/witness.ts";
import type { Entry, Scene } from "../../../shared/protocol/snapshot.ts";
import { recall, remember } from "../../storage.ts";

/** What this browser saw of a game before it ended, if it saw anything. */
export function testimonyOf(table: string): Witness | null {
  return JSON.parse(recall(`witness:${table}`) ?? "null");
}

export function bearWitness(scene: Scene, log: readonly Entry[]): void {
  // A visitor to a lobby may be about to join, and the hash matters most before they do.
  if (scene.status === "over" || (scene.status === "playing" && scene.you === null)) return;
  remember(`witness:${scene.id}`, JSON.stringify(witnessed(testimonyOf(scene.id), scene, log)));
}
