import type { Game } from "../game.ts";
import type { Random } from "../random.ts";
import type { Refusal } from "../refusal.ts";
import type { Log, LoggedMove } from "./log.ts";
import type { Notice } from "./notices.ts";
import type { Table } from "./table.ts";
import type { Talk } from "./talk.ts";

/** What a table needs from outside in order to change. */
export interface Surroundings {
  readonly game: Game;
  readonly log: Log;
  readonly readTalk: () => Talk;
  readonly now: number;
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
  /** What to tell whom, by player id. */
  readonly notices: Map<string, Notice>;
  /** The talk, if this sitting has changed it. */
  talk?: Talk;
}

export type Command = (sitting: Sitting) => Refusal | void;

/** The log from move `from` on, this sitting's moves included. */
export function movesSince({ log, moves, table }: Sitting, from: number): LoggedMove[] {
  const stored = (table.play?.moveCount ?? 0) - moves.length;
  return [...(from < stored ? log.slice(from) : []), ...moves.filter(({ n }) => n >= from)];
}
