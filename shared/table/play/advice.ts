import { sealOf } from "../../proof/hashes.ts";
import type { Advice } from "../../protocol/snapshot.ts";
import { seededRandom } from "../../random.ts";
import { ok, type Result } from "../../refusal.ts";
import type { Readable } from "../draft.ts";
import type { TableState } from "../state.ts";
import { playingAt } from "./moves.ts";
import { sightFor } from "./plans.ts";

/** The plan to offer a player now. One position always gives one answer. */
export function adviceFor(
  table: TableState,
  { game, log }: Pick<Readable, "game" | "log">,
  player: string,
): Result<Advice> {
  const playing = playingAt(table, player);
  if (!playing.ok) return playing;
  const { seat, person, play } = playing.value;
  const sight = sightFor({ game }, play, seat, () => log.slice(0));
  // Chance comes from the secret seed, or a rival could work out which cards were suggested.
  const hash = sealOf(table.seed, play.moveCount, seat, "advice");
  const random = seededRandom(Number.parseInt(hash.slice(0, 8), 16));
  const suggestion = game.plans?.suggest(sight, random) ?? null;
  const plans = [suggestion, person.plan].filter((plan) => plan !== null);
  return ok({ suggestion, chances: game.plans?.chances?.(plans, sight) ?? {} });
}
