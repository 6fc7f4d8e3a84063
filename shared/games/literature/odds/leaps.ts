import type { Seat } from "../../../game.ts";
import type { Axis } from "./axis.ts";
import { widthOf, type Lattice } from "./lattice.ts";

/** How many of some cards go to each seat. */
export type Split = readonly number[];

export function sizeOf(split: Split): number {
  return split.reduce((sum, cards) => sum + cards, 0);
}

/** The ways to deal every other card, when those between `ways` and `rest` are split like this. */
export function waysAcross(
  { rows, columns, rowSeats, columnSeats, layers }: Lattice,
  dealt: number,
  ways: Float64Array,
  rest: Float64Array,
  split: Split,
): number {
  const [layer, after] = [layers[dealt], layers[dealt + sizeOf(split)]];
  const toRows = sizeOf(rowSeats.map((seat) => split[seat]));
  let deals = 0;
  for (let share = layer.leastInRows; share <= layer.mostInRows; share++) {
    const shareAfter = share + toRows;
    if (shareAfter < after.leastInRows || shareAfter > after.mostInRows) continue;
    const rowLeaps = leaps(rows, rowSeats, share, split);
    const columnLeaps = leaps(columns, columnSeats, dealt - share, split);
    const width = widthOf(columns, dealt - share);
    const widthAfter = widthOf(columns, after.dealt - shareAfter);
    for (let row = 0; row < rowLeaps.length; row += 2) {
      const source = layer.offsets[share] + rowLeaps[row] * width;
      const target = after.offsets[shareAfter] + rowLeaps[row + 1] * widthAfter;
      for (let column = 0; column < columnLeaps.length; column += 2) {
        deals += ways[source + columnLeaps[column]] * rest[target + columnLeaps[column + 1]];
      }
    }
  }
  return deals;
}

/** Each filling of `cards` cards that has room for the split, followed by the one that it becomes. */
function leaps(
  { starts, hands }: Axis,
  seats: readonly Seat[],
  cards: number,
  split: Split,
): number[] {
  const steps = seats.flatMap((seat, index) =>
    Array.from({ length: split[seat] }, () => hands[index].next),
  );
  const pairs: number[] = [];
  for (let filling = starts[cards]; filling < starts[cards + 1]; filling++) {
    let reached = filling;
    for (let step = 0; step < steps.length && reached >= 0; step++) reached = steps[step][reached];
    if (reached >= 0) pairs.push(filling - starts[cards], reached - starts[cards + steps.length]);
  }
  return pairs;
}
