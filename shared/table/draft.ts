import type { Game } from "../game.ts";
import type { Random } from "../random.ts";
import type { Refusal } from "../refusal.ts";
import type { Log, LoggedMove } from "./play/log.ts";
import type { Fact } from "./notices/notices.ts";
import type { TableState } from "./state.ts";
import type { Talk } from "./people/talk.ts";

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
export interface Draft extends Surroundings {
  readonly before: TableState;
  readonly table: TableState;
  /** The moves made in this draft, which `log` does not hold yet. */
  readonly moves: LoggedMove[];
  /** Who is owed an update whatever else has changed, and what to notify them of. */
  readonly owed: Map<string, Fact[]>;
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
