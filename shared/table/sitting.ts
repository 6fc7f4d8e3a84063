import type { Game } from "../game.ts";
import type { Random } from "../random.ts";
import type { Refusal } from "../refusal.ts";
import type { Log, LoggedMove } from "./log.ts";
import type { Fact } from "./notices.ts";
import type { Table } from "./table.ts";
import type { Talk } from "./talk.ts";

/** What is needed, besides its state, in order to read a table. */
export interface Readable {
  readonly game: Game;
  readonly log: Log;
  readonly readTalk: () => Talk;
  readonly now: number;
}

/** What a table needs from outside in order to change. */
export interface Surroundings extends Readable {
  readonly random: Random;
  /** The pause before a bot moves, in milliseconds. */
  readonly botPace: number;
}

/** One change to a table in the making. A command alters the draft, which a refusal throws away. */
export interface Sitting extends Surroundings {
  readonly before: Table;
  readonly table: Table;
  /** The moves made in this sitting, which `log` does not hold yet. */
  readonly moves: LoggedMove[];
  /** Who is owed an update whatever else has changed, and what to notify them of. */
  readonly owed: Map<string, Fact[]>;
  /** The talk, if this sitting has changed it. */
  talk?: Talk;
  /** A player who has ceased to exist, and so is owed nothing more. */
  gone?: string;
}

export type Command = (sitting: Sitting) => Refusal | void;

/** The log from move `from` on, this sitting's moves included. */
export function movesSince({ log, moves, table }: Sitting, from: number): LoggedMove[] {
  const stored = (table.play?.moveCount ?? 0) - moves.length;
  return [...(from < stored ? log.slice(from) : []), ...moves.filter(({ n }) => n >= from)];
}
