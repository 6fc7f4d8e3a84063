import type { Seat } from "../game.ts";
import type { Entry, Scene } from "../protocol/snapshot.ts";
import type { Replay } from "../record/replay.ts";
import * as m from "./messages.ts";
import type { Proof } from "./verify.ts";

/** What one seat saw at one moment. */
interface Sighting {
  readonly moveCount: number;
  readonly seat: Seat | null;
  readonly hand: string;
  readonly scores: string;
}

/** What a page saw of a game while its secrets were still secret. */
export interface Witness {
  readonly seedHash: string;
  /** Every player's randomness, once the deal was made. */
  readonly entropy: readonly (string | null)[] | null;
  readonly seals: Readonly<Record<number, string>>;
  /** The first and the latest. */
  readonly sightings: readonly Sighting[];
}

/** Whatever was seen first stands, so that a server cannot rewrite it by saying something else later. */
export function witnessed(before: Witness | null, scene: Scene, log: readonly Entry[]): Witness {
  const { view, moveCount, you: seat, scores, proof } = scene;
  const seals = log.flatMap(({ n, seal }) => (seal ? [[n, seal] as const] : []));
  const now = view ? [{ moveCount, seat, hand: view.hand.join(), scores: scores.join() }] : [];
  return {
    seedHash: before?.seedHash ?? proof.seedHash,
    entropy: before?.entropy ?? (view && proof.entropy),
    seals: { ...Object.fromEntries(seals), ...before?.seals },
    sightings: [...(before?.sightings.slice(0, 1) ?? []), ...now],
  };
}

/** How a verified record differs from what was seen at the time, or `null` if it does not. */
export function discrepancy(witness: Witness, proof: Proof, replay: Replay): string | null {
  if (witness.seedHash !== proof.seedHash) return m.otherSeedHash();
  if (witness.entropy && witness.entropy.join() !== proof.entropy.join()) return m.otherEntropy();
  const seals = new Map(proof.seals);
  const changed = Object.entries(witness.seals).find(([n, seal]) => seals.get(Number(n)) !== seal);
  if (changed) return m.otherSeal({ number: Number(changed[0]) + 1 });
  return witness.sightings.every((sighting) => agrees(sighting, replay)) ? null : m.otherCards();
}

function agrees(
  { moveCount, seat, hand, scores }: Sighting,
  { game, opening, steps }: Replay,
): boolean {
  const state = moveCount === 0 ? opening.state : steps.at(moveCount - 1)?.state;
  if (!state) return false;
  return game.view(state, seat).hand.join() === hand && game.scores(state).join() === scores;
}
