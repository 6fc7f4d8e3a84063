import type { Rulebook } from "../../shared/game.ts";
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Result } from "../../shared/refusal.ts";
import { postBot, postGame } from "./api.ts";

/** Opens a table of the usual size and seats bots until the game starts. */
export async function startBotGame(rulebook: Rulebook): Promise<Result<Snapshot>> {
  let table = await postGame(rulebook.id, rulebook.usualSeats);
  while (table.ok && table.value.status === "open") table = await postBot(table.value.id);
  return table;
}
