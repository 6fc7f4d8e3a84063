import type { Seat } from "../../../game.ts";
import type { Axis } from "./axis.ts";
import { widthOf, type Lattice } from "./lattice.ts";
import { sizeOf, type Split } from "./leaps.ts";

/**
 * Blank cards are interchangeable, so the ways to fill up the hands with them are a multinomial
 * coefficient, which is a factor for the row times a factor for the column.
 */

const FACTORIALS = [1];
for (let n = 1; n <= 54; n++) FACTORIALS.push(n * FACTORIALS[n - 1]);

interface Finish {
  /** The ways to finish the deal from each filling. */
  readonly rest: Float64Array;
  /** In proportion to the deals that give any one blank card to each seat. */
  readonly bySeat: readonly number[];
}

/** Deals all the blank cards, after `dealt` others that reach each filling in so many `ways`. */
export function finish(lattice: Lattice, dealt: number, ways: Float64Array, seats: number): Finish {
  const { rows, columns, rowSeats, columnSeats, layers } = lattice;
  const { leastInRows, mostInRows, size } = layers[dealt];
  const orders = FACTORIALS[layers.length - 1 - dealt];
  const none = Array.from({ length: seats }, () => 0);
  const bySeat = [...none];
  const rest = new Float64Array(size);
  let filling = 0;
  for (let share = leastInRows; share <= mostInRows; share++) {
    const byRow = unordered(rows, rowSeats, share, none);
    const byColumn = unordered(columns, columnSeats, dealt - share, none);
    const rowDeals = new Float64Array(widthOf(rows, share));
    const columnDeals = new Float64Array(widthOf(columns, dealt - share));
    for (let row = 0; row < byRow.length; row++) {
      const factor = orders * byRow[row];
      let deals = 0;
      for (let column = 0; column < byColumn.length; column++, filling++) {
        rest[filling] = factor * byColumn[column];
        const here = ways[filling] * rest[filling];
        columnDeals[column] += here;
        deals += here;
      }
      rowDeals[row] = deals;
    }
    addRoomLeft(bySeat, rows, rowSeats, share, rowDeals);
    addRoomLeft(bySeat, columns, columnSeats, dealt - share, columnDeals);
  }
  return { rest, bySeat };
}

/** The ways to deal every other card, when some of the blank ones are split like this. */
export function waysAroundBlanks(
  { rows, columns, rowSeats, columnSeats, layers }: Lattice,
  dealt: number,
  ways: Float64Array,
  split: Split,
): number {
  let deals = 0;
  let filling = 0;
  for (let share = layers[dealt].leastInRows; share <= layers[dealt].mostInRows; share++) {
    const byColumn = unordered(columns, columnSeats, dealt - share, split);
    for (const factor of unordered(rows, rowSeats, share, split)) {
      let inRow = 0;
      for (let column = 0; column < byColumn.length; column++)
        inRow += ways[filling++] * byColumn[column];
      deals += factor * inRow;
    }
  }
  return deals * FACTORIALS[layers.length - 1 - dealt - sizeOf(split)];
}

/** A blank card is as likely to be in one vacant place as in any other. */
function addRoomLeft(
  bySeat: number[],
  { starts, hands, room }: Axis,
  seats: readonly Seat[],
  cards: number,
  deals: Float64Array,
): void {
  for (const [index, { held }] of hands.entries()) {
    let sum = 0;
    for (let filling = 0; filling < deals.length; filling++) {
      sum += deals[filling] * (room[index] - held[starts[cards] + filling]);
    }
    bySeat[seats[index]] += sum;
  }
}

/** For each filling of `cards` cards, one over the orders in which its hands could be filled up. */
function unordered(axis: Axis, seats: readonly Seat[], cards: number, split: Split): number[] {
  const { starts, hands, room } = axis;
  const factors: number[] = [];
  for (let filling = starts[cards]; filling < starts[cards + 1]; filling++) {
    let orders = 1;
    for (let index = 0; index < seats.length; index++) {
      const left = room[index] - hands[index].held[filling] - split[seats[index]];
      orders *= left < 0 ? Infinity : FACTORIALS[left];
    }
    factors.push(1 / orders);
  }
  return factors;
}
