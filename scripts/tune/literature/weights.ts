import type { Features, Tuning } from "../../../shared/games/literature/bots/strong/weights.ts";
import { seededRandom } from "../../../shared/random.ts";
import { leadIn, namesIn, play, rivalFor, rounded, tuned } from "./table.ts";

/** How far each weight is nudged: further for a feature that varies less. `hit` sets the scale. */
const NUDGES: Features = {
  hit: 0,
  sureHit: 0.25,
  hopeless: 0.2,
  length: 0.25,
  share: 0.25,
  progress: 0.35,
  completes: 0.35,
  drains: 0.2,
  fishesBack: 0.15,
  danger: 0.08,
  threat: 0.25,
  handsOver: 0.15,
  invites: 0.25,
  reveals: 0.08,
  exposes: 0.25,
  alone: 0.12,
  signals: 0.08,
  misleads: 0.1,
  repeats: 0.08,
};
/** The part of a nudge that is kept for each half-suit that it gains, at the start of a run. */
const RATE = 0.012;
const REPORT_EVERY = 500;

/** Simultaneous perturbation: each deal is played with every weight nudged, and then nudged the other way. */
export function fitWeights(start: Tuning, games: number, firstSeed: number): Tuning {
  const random = seededRandom(firstSeed);
  const weights = { ...start.weights };
  const names = namesIn(weights);
  let leads = 0;
  for (let played = 2; played <= games; played += 2) {
    const seed = firstSeed + played;
    const nudges = names.map((name) => NUDGES[name] * (random.below(2) - 0.5) * 1.2);
    const [up, down] = [1, -1].map((way) => {
      const tried = { ...weights };
      names.forEach((name, index) => (tried[name] += way * nudges[index]));
      return leadIn(play(tuned({ ...start, weights: tried }), rivalFor(seed, start), seed).state);
    });
    const gain = RATE * (1 - (0.7 * played) / games) * (up - down);
    names.forEach((name, index) => (weights[name] += gain * nudges[index]));
    leads += up + down;
    if (played % REPORT_EVERY > 0) continue;
    console.error(`${played} games: ${(leads / REPORT_EVERY).toFixed(2)} half-suits ahead`);
    leads = 0;
  }
  for (const name of names) weights[name] = rounded(weights[name]);
  return { ...start, weights };
}
