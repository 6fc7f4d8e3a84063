import type { Game } from "../game.ts";
import type { GameRecord } from "../record/record.ts";
import { ok, refuse, type Result } from "../refusal.ts";
import type { Log, LoggedMove } from "./log.ts";
import { namesAt, statusOf, type Play, type Table } from "./table.ts";
import type { Change } from "./transact.ts";

/** The whole game, secrets and all, which is why it waits for the end. */
export function recordOf(table: Table, log: Log): Result<GameRecord> {
  if (!table.play || statusOf(table) !== "over") {
    return refuse("not-over", "The record is published when the game is over.");
  }
  const moves = log.slice(0);
  return ok({
    format: 1,
    game: table.game,
    rulesVersion: table.rulesVersion,
    seats: table.seats.length,
    options: { ...table.options },
    start: { ...table.play.start },
    moves: moves.map(({ seat, move }) => [seat, move]),
    names: namesAt(table),
    times: moves.map(({ at }) => at),
    ...(table.play.ending && { end: table.play.ending }),
  });
}

/** Makes the cached state and events anew from the start and the moves, which are the truth. */
export function rebuilt(table: Table, play: Play, game: Game, log: Log): Change {
  let state = expected(game.begin(table.seats.length, table.options, play.start));
  const moves = log.slice(0).map((logged): LoggedMove => {
    const move = expected(game.parse(logged.move, table.options));
    const applied = expected(game.apply(state, logged.seat, move));
    state = applied.state;
    return { ...logged, event: applied.event };
  });
  return { table: { ...table, play: { ...play, state, stateVersion: game.stateVersion } }, moves };
}

function expected<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`A stored game does not replay: ${result.code}`);
  return result.value;
}
