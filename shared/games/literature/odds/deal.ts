import { capacityOf, widthOf, type Lattice } from "./lattice.ts";
import type { Edge } from "./stages.ts";

/**
 * The inner loops. Each array holds one layer of the lattice for each node of a stage. `ways` counts
 * the ways to reach a filling from empty hands, and `rest` the ways to finish the deal from it.
 */

/** Adds to `waysAfter` the deals that take this edge. */
export function dealForwards(
  { rows, columns, rowSeats, columnSeats, layers }: Lattice,
  dealt: number,
  { from: node, to: nodeAfter, seat, weight }: Edge,
  ways: Float64Array,
  waysAfter: Float64Array,
): void {
  const [layer, after] = [layers[dealt], layers[dealt + 1]];
  const inRows = rowSeats.indexOf(seat);
  const hand = inRows >= 0 ? rows.hands[inRows] : columns.hands[columnSeats.indexOf(seat)];
  const { from, to, firstPair } = hand;
  for (let share = layer.leastInRows; share <= layer.mostInRows; share++) {
    const inColumns = dealt - share;
    const width = widthOf(columns, inColumns);
    let source = node * layer.size + layer.offsets[share];
    if (inRows >= 0) {
      if (share === capacityOf(rows)) continue;
      const target = nodeAfter * after.size + after.offsets[share + 1];
      for (let pair = firstPair[share]; pair < firstPair[share + 1]; pair++) {
        let here = source + from[pair] * width;
        let there = target + to[pair] * width;
        for (const end = here + width; here < end;) waysAfter[there++] += weight * ways[here++];
      }
    } else if (inColumns < capacityOf(columns)) {
      const widthAfter = widthOf(columns, inColumns + 1);
      const first = firstPair[inColumns];
      const end = firstPair[inColumns + 1];
      let target = nodeAfter * after.size + after.offsets[share];
      for (let row = widthOf(rows, share); row > 0; row--, source += width, target += widthAfter) {
        for (let pair = first; pair < end; pair++) {
          waysAfter[target + to[pair]] += weight * ways[source + from[pair]];
        }
      }
    }
  }
}

/** Adds to `rest` the ways to finish by this edge, and returns how many whole deals take it. */
export function dealBackwards(
  { rows, columns, rowSeats, columnSeats, layers }: Lattice,
  dealt: number,
  { from: node, to: nodeAfter, seat, weight }: Edge,
  ways: Float64Array,
  rest: Float64Array,
  restAfter: Float64Array,
): number {
  const [layer, after] = [layers[dealt], layers[dealt + 1]];
  const inRows = rowSeats.indexOf(seat);
  const hand = inRows >= 0 ? rows.hands[inRows] : columns.hands[columnSeats.indexOf(seat)];
  const { from, to, firstPair } = hand;
  let deals = 0;
  for (let share = layer.leastInRows; share <= layer.mostInRows; share++) {
    const inColumns = dealt - share;
    const width = widthOf(columns, inColumns);
    let source = node * layer.size + layer.offsets[share];
    if (inRows >= 0) {
      if (share === capacityOf(rows)) continue;
      const target = nodeAfter * after.size + after.offsets[share + 1];
      for (let pair = firstPair[share]; pair < firstPair[share + 1]; pair++) {
        let here = source + from[pair] * width;
        let there = target + to[pair] * width;
        for (const end = here + width; here < end; here++, there++) {
          const onward = weight * restAfter[there];
          rest[here] += onward;
          deals += ways[here] * onward;
        }
      }
    } else if (inColumns < capacityOf(columns)) {
      const widthAfter = widthOf(columns, inColumns + 1);
      const first = firstPair[inColumns];
      const end = firstPair[inColumns + 1];
      let target = nodeAfter * after.size + after.offsets[share];
      for (let row = widthOf(rows, share); row > 0; row--, source += width, target += widthAfter) {
        for (let pair = first; pair < end; pair++) {
          const here = source + from[pair];
          const onward = weight * restAfter[target + to[pair]];
          rest[here] += onward;
          deals += ways[here] * onward;
        }
      }
    }
  }
  return deals;
}
