import { setTimeout as sleep } from "node:timers/promises";
import { median } from "../../scripts/statistics.ts";
import { seededRandom, shuffled } from "../../shared/random.ts";
import type { Sample } from "./match.ts";

/** Enough moves for V8 to have optimised a server's code. */
export const WARM_UP = 1500;

/**
 * Runs each trial once a round, in a new order each time, so that a busy machine slows them all
 * alike. Gives each trial's results.
 */
export async function interleaved<T>(rounds: number, trials: (() => Promise<T>)[]) {
  const random = seededRandom(3);
  const results = trials.map((): T[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const index of shuffled([...trials.keys()], random)) {
      results[index].push(await trials[index]());
      // What one trial leaves its server to do must not fall in the next one's time.
      await sleep(1);
    }
  }
  return results;
}

export const medianMs = (samples: Sample[]) => median(samples.map(({ ms }) => ms));

export const meanBytes = (samples: Sample[]) =>
  samples.reduce((sum, { bytes }) => sum + bytes, 0) / samples.length;

export async function inTurn<T>(count: number, make: () => Promise<T>) {
  const made: T[] = [];
  while (made.length < count) made.push(await make());
  return made;
}
