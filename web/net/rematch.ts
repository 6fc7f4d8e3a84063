import type { Scene, Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Result } from "../../shared/refusal.ts";
import { entropyFor } from "../features/proof/entropy.ts";
import { bearWitness } from "../features/proof/testimony.ts";
import { getTable, postAction } from "./api.ts";

/**
 * Opens a finished game's rematch, or joins the one that is open. Joining may start it, so this
 * browser's share of the deal goes along, after the seed's hash has been seen.
 */
export async function enterRematch({ id, rematch }: Scene): Promise<Result<Snapshot>> {
  const lobby = rematch === null ? null : await getTable(rematch);
  if (!lobby?.ok || lobby.value.status !== "open") return postAction(id, "rematch", {});
  bearWitness(lobby.value, []);
  return postAction(lobby.value.id, "join", { entropy: entropyFor(lobby.value.id) });
}
