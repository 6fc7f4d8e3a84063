import type { Seat } from "../game.ts";
import type { Entry, Scene } from "../protocol/snapshot.ts";

/** What one seat saw at one moment. */
export interface Sighting {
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
