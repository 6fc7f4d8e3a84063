import type { Game } from "../../game.ts";
import type { Snapshot } from "../../protocol/snapshot.ts";
import type { GameRecord } from "../../record/record.ts";
import { recordOf } from "./history.ts";
import type { Log } from "../play/log.ts";
import { snapshotOf } from "./snapshot.ts";
import type { TableState } from "../state.ts";
import type { Talk } from "../people/talk.ts";

/** A player's share of one table, as their export holds it. */
export interface Belongings {
  readonly id: string;
  /** The record of a finished game, and otherwise the game as they see it now. */
  readonly game: GameRecord | Snapshot;
  readonly chat: readonly { at: number; text: string }[];
  readonly notes: string;
}

export function belongingsOf(
  table: TableState,
  game: Game,
  log: Log,
  talk: Talk,
  player: string,
): Belongings {
  const record = recordOf(table, log);
  return {
    id: table.id,
    game: record.ok ? record.value : snapshotOf(table, game, log, player, 0),
    chat: talk.chat.filter(({ author }) => author === player).map(({ at, text }) => ({ at, text })),
    notes: talk.notes[player] ?? "",
  };
}
