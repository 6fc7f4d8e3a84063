import type { Seat } from "../../game.ts";
import type { MadeBy } from "../../protocol/snapshot.ts";

/** A move as it is stored. It knows a seat, never a person. */
export interface LoggedMove {
  readonly n: number;
  readonly seat: Seat;
  /** In the game's notation. It can be a secret, such as a face-down card. */
  readonly move: string;
  /** The name that the client gave it; `null` for a move that the table made. */
  readonly id: string | null;
  readonly by: MadeBy | null;
  readonly at: number;
  /** The hash that was published of a hidden move. */
  readonly seal: string | null;
  /** A cache of what applying the move gave. */
  readonly event: object;
}

export interface Log {
  /** The moves from the `from`th up to, but not including, the `to`th. */
  slice(from: number, to?: number): LoggedMove[];
  has(seat: Seat, id: string): boolean;
}

/** A log held in a list, for tables that live in memory alone. */
export function logOf(moves: readonly LoggedMove[]): Log {
  return {
    slice: (from, to) => moves.slice(from, to),
    has: (seat, id) => moves.some((move) => move.seat === seat && move.id === id),
  };
}
