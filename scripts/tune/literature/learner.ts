import { activity, type Network } from "../../../shared/games/literature/bots/master/network.ts";

/** How much of the running mean of squared slopes each step keeps. */
const MEMORY = 0.99;

/** A network that gathers slopes and then steps up them, each weight at its own pace (RMSProp). */
export class Learner {
  network: Network;
  readonly #pace: number;
  #slopes: number[];
  #squares: number[];
  #steps = 0;

  constructor(start: Network, pace: number) {
    this.network = start;
    this.#pace = pace;
    this.#slopes = flat(start).fill(0);
    this.#squares = flat(start).fill(0);
  }

  /** Asks for the rating of these inputs to rise by `amount`. */
  push(inputs: readonly number[], amount: number): void {
    let at = 0;
    for (const input of inputs) this.#slopes[at++] += amount * input;
    for (const unit of this.network.units) {
      const active = activity(unit, inputs);
      const through = active > 0 ? amount * unit.output : 0;
      for (const input of inputs) this.#slopes[at++] += through * input;
      this.#slopes[at++] += through;
      this.#slopes[at++] += amount * active;
    }
  }

  step(): void {
    const seen = 1 - MEMORY ** ++this.#steps;
    const values = flat(this.network).map((value, at) => {
      const slope = this.#slopes[at];
      this.#squares[at] = MEMORY * this.#squares[at] + (1 - MEMORY) * slope ** 2;
      return value + (this.#pace * slope) / (Math.sqrt(this.#squares[at] / seen) + 1e-6);
    });
    const { length } = this.network.direct;
    this.network = {
      direct: values.splice(0, length),
      units: this.network.units.map(() => {
        const weights = values.splice(0, length);
        const [bias, output] = values.splice(0, 2);
        return { weights, bias, output };
      }),
    };
    this.#slopes.fill(0);
  }
}

function flat({ direct, units }: Network): number[] {
  return direct.concat(units.flatMap(({ weights, bias, output }) => [...weights, bias, output]));
}
