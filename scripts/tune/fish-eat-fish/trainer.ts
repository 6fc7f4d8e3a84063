import { FEATURE_COUNT, featuresOf } from "../../../shared/games/fish-eat-fish/bots/features.ts";
import {
  chancesFrom,
  inputsOf,
  type Network,
  OUTPUT,
  ROW,
  UNITS,
} from "../../../shared/games/fish-eat-fish/bots/network.ts";
import type { Lesson } from "./lessons.ts";

/** Fits a network to lessons by Adam, on the cross-entropy of its chances. */
export class Trainer {
  private readonly network: Network;
  private readonly gradient = new Float64Array(OUTPUT + UNITS);
  private readonly momentum = new Float64Array(OUTPUT + UNITS);
  private readonly variance = new Float64Array(OUTPUT + UNITS).fill(1);
  private readonly row = new Float64Array(ROW);

  constructor(network: Network) {
    this.network = network;
  }

  study(lessons: readonly Lesson[], rate: number): void {
    const { network, gradient, momentum, variance } = this;
    // From a true zero, an idle weight's momentum would decay into subnormals, which are slow.
    gradient.fill(1e-30);
    for (const lesson of lessons) this.addGradient(lesson);
    for (let at = 0; at < network.length; at++) {
      momentum[at] += 0.1 * (gradient[at] - momentum[at]);
      variance[at] += 0.002 * (gradient[at] * gradient[at] - variance[at]);
      network[at] -= (rate * momentum[at]) / (Math.sqrt(variance[at]) + 1e-4);
    }
  }

  private addGradient({ position, target }: Lesson): void {
    const { network, gradient, row } = this;
    const features = featuresOf(position);
    const inputs = inputsOf(network, features);
    const errors = chancesFrom(network, inputs).map((chance, seat) => chance - target[seat]);
    const blame = inputs.map((input, at) => {
      const error = input > 0 ? 2 * errors[Math.floor(at / UNITS)] : 0;
      gradient[OUTPUT + (at % UNITS)] += error * input;
      return error * network[OUTPUT + (at % UNITS)];
    });

    features.forEach((values, seat) => {
      row.fill(0);
      for (let other = 0; other < features.length; other++) {
        const start = other === seat ? 0 : UNITS;
        const scale = other === seat ? 1 : 1 / (features.length - 1);
        for (let unit = 0; unit < UNITS; unit++)
          row[start + unit] += scale * blame[other * UNITS + unit];
      }
      for (let feature = 0; feature < FEATURE_COUNT; feature++) {
        const value = values[feature];
        if (value === 0) continue;
        for (let at = 0; at < ROW; at++) gradient[feature * ROW + at] += value * row[at];
      }
    });
  }
}
