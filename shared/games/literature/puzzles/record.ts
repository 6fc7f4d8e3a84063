import { type GameRecord, RECORD_FORMAT } from "../../../record/record.ts";
import { engine } from "../engine.ts";
import type { Position } from "./position.ts";

/** The game so far. Like any record, it shows every hand. */
export function recordOf({ start, log, view }: Position): GameRecord {
  return {
    format: RECORD_FORMAT,
    game: engine.id,
    rulesVersion: engine.rulesVersion,
    seats: view.counts.length,
    options: view.options,
    start,
    moves: log.map(({ seat, event }) => [seat, engine.print(event)]),
  };
}
