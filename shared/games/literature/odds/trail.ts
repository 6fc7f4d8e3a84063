import { dealForwards } from "./deal.ts";
import type { Lattice } from "./lattice.ts";
import type { Stage } from "./stages.ts";

/** 16 MB on the way out, and as much again on the way back. */
const MOST_NUMBERS_KEPT = 2_000_000;

/** The forward pass: the ways to reach each filling. Layers that do not fit are worked out again. */
export class Trail {
  readonly #lattice: Lattice;
  readonly #stages: readonly Stage[];
  readonly #checkpoints: readonly number[];
  readonly #layers: (Float64Array | undefined)[] = [Float64Array.of(1)];
  #spare = MOST_NUMBERS_KEPT;
  /** The layer after every stage. */
  readonly last: Float64Array;

  /** The layer at a checkpoint, given as a number of cards dealt, is always kept. */
  constructor(lattice: Lattice, stages: readonly Stage[], checkpoints: readonly number[]) {
    this.#lattice = lattice;
    this.#stages = stages;
    this.#checkpoints = checkpoints;
    this.last = this.#reach(stages.length);
    this.#spare += MOST_NUMBERS_KEPT;
  }

  /** Hands over the layer after `dealt` cards and forgets it, so layers are taken last to first. */
  take(dealt: number): Float64Array {
    const ways = this.#reach(dealt);
    if (this.#layers[dealt] && !this.#checkpoints.includes(dealt)) this.#spare += ways.length;
    this.#layers[dealt] = undefined;
    return ways;
  }

  #reach(dealt: number): Float64Array {
    const known = this.#layers[dealt];
    if (known) return known;
    const before = this.#reach(dealt - 1);
    const { edges, nodesAfter } = this.#stages[dealt - 1];
    const ways = new Float64Array(nodesAfter * this.#lattice.layers[dealt].size);
    for (const edge of edges) dealForwards(this.#lattice, dealt - 1, edge, before, ways);
    if (this.#checkpoints.includes(dealt)) {
      this.#layers[dealt] = ways;
    } else if (ways.length <= this.#spare) {
      this.#layers[dealt] = ways;
      this.#spare -= ways.length;
    }
    return ways;
  }
}
