import type { Game, Seat } from "../game.ts";
import type { MadeBy } from "../protocol/snapshot.ts";
import type { Random } from "../random.ts";
import type { Refusal } from "../refusal.ts";
import type { Notification } from "./notifications/kinds.ts";
import type { Talk } from "./people/talk.ts";
import type { TableState } from "./state.ts";

/** What is needed, besides its state, in order to read a table. */
export interface Readable {
  readonly game: Game;
  readonly log: Log;
  readonly readTalk: () => Talk;
  readonly now: number;
}

/** What a table needs from outside in order to change. */
export interface TableContext extends Readable {
  readonly random: Random;
  /** The pause before a bot moves, in milliseconds. */
  readonly botPace: number;
}

/** One change to a table in the making. A command alters the draft, which a refusal throws away. */
export interface Draft extends TableContext {
  readonly before: TableState;
  readonly table: TableState;
  /** The moves made in this draft, which `log` does not hold yet. */
  readonly moves: LoggedMove[];
  /** Who is owed an update whatever else has changed, and what to notify them of. */
  readonly owed: Map<string, Notification[]>;
  /** The player whose command began the game. */
  starter?: string;
  /** The player whose command shows that they are ready to begin. */
  ready?: string;
  /** The talk, if this draft has changed it. */
  talk?: Talk;
  /** A player who has ceased to exist, and so is owed nothing more. */
  gone?: string;
}

export type Command = (draft: Draft) => Refusal | void;

/** The log from move `from` on, this draft's moves included. */
export function movesSince({ log, moves, table }: Draft, from: number): LoggedMove[] {
  const stored = (table.play?.moveCount ?? 0) - moves.length;
  return [...(from < stored ? log.slice(from) : []), ...moves.filter(({ n }) => n >= from)];
}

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
