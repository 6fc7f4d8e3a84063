import type { Seat } from "../../../game.ts";
import { axisOf, type Axis } from "./axis.ts";

/**
 * Every way to part-fill all the hands. Some seats make the rows and the rest the columns, so the
 * tables that lead from one filling to the next stay small however many fillings there are.
 */
export interface Lattice {
  readonly rows: Axis;
  readonly columns: Axis;
  readonly rowSeats: readonly Seat[];
  readonly columnSeats: readonly Seat[];
  /** By the number of cards dealt. */
  readonly layers: readonly Layer[];
}

/** The fillings of one number of cards: a matrix for each share of them that the rows may hold. */
interface Layer {
  readonly dealt: number;
  readonly size: number;
  readonly leastInRows: number;
  readonly mostInRows: number;
  /** Where each share's matrix begins. */
  readonly offsets: readonly number[];
}

/** Long rows make quick loops, but their tables take longer to build. */
const MOST_COLUMNS = 5000;

export function latticeOf(room: readonly number[]): Lattice {
  const seats = [...room.keys()].filter((seat) => room[seat] > 0);
  seats.sort((a, b) => room[a] - room[b]);
  let split = 0;
  for (let size = 1; split < seats.length; split++) {
    size *= room[seats[split]] + 1;
    if (size > MOST_COLUMNS) break;
  }
  const [columnSeats, rowSeats] = [seats.slice(0, split), seats.slice(split)];
  const columns = axisOf(columnSeats.map((seat) => room[seat]));
  const rows = axisOf(rowSeats.map((seat) => room[seat]));

  const layers: Layer[] = [];
  for (let dealt = 0; dealt <= capacityOf(rows) + capacityOf(columns); dealt++) {
    const leastInRows = Math.max(0, dealt - capacityOf(columns));
    const mostInRows = Math.min(dealt, capacityOf(rows));
    const offsets: number[] = [];
    let size = 0;
    for (let share = 0; share <= mostInRows; share++) {
      offsets.push(size);
      if (share >= leastInRows) size += widthOf(rows, share) * widthOf(columns, dealt - share);
    }
    layers.push({ dealt, size, leastInRows, mostInRows, offsets });
  }
  return { rows, columns, rowSeats, columnSeats, layers };
}

export function capacityOf({ starts }: Axis): number {
  return starts.length - 2;
}

/** How many fillings of the axis hold this many cards. */
export function widthOf({ starts }: Axis, cards: number): number {
  return starts[cards + 1] - starts[cards];
}
