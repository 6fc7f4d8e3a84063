import type { Game, Viewer } from "../../game.ts";
import { resignersIn } from "../../outcome.ts";
import { PROOF_VERSION } from "../../proof/hashes.ts";
import type { Proof } from "../../proof/verify.ts";
import { diff } from "../../protocol/patch.ts";
import type { Past, Snapshot } from "../../protocol/snapshot.ts";
import type { GameRecord } from "../../record/record.ts";
import { ok, refuse, type Result } from "../../refusal.ts";
import type { Log, LoggedMove } from "../draft.ts";
import * as m from "../messages.ts";
import { namesAt } from "../names.ts";
import { type Talk, textOf } from "../people/talk.ts";
import { entropyAt, statusOf, type Play, type TableState } from "../state.ts";
import type { Change } from "../transaction.ts";
import { snapshotOf } from "./snapshot.ts";

/** The whole game, secrets and all, which is why it waits for the end. */
export function recordOf(table: TableState, log: Log): Result<GameRecord> {
  if (!table.play || statusOf(table) !== "over") {
    return refuse("not-over", m.noRecordYet);
  }
  const moves = log.slice(0);
  const { ending, outcome } = table.play;
  const resigned = resignersIn(outcome).filter((seat) => seat !== ending?.seat);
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
    ...(ending && { end: ending }),
    ...(resigned.length > 0 && { resigned }),
    proof: {
      version: PROOF_VERSION,
      seedHash: table.seedHash,
      seed: table.seed,
      entropy: entropyAt(table),
      seals: moves.flatMap(({ n, seal }): Proof["seals"] => (seal ? [[n, seal]] : [])),
    } satisfies Proof,
  });
}

/** The state before each move and after the last, and the moves with their events worked out anew. */
export function replayed(
  table: TableState,
  play: Play,
  game: Game,
  log: Log,
): { states: object[]; moves: LoggedMove[] } {
  const states = [expected(game.begin(table.seats.length, table.options, play.start))];
  const moves = log.slice(0).map((logged): LoggedMove => {
    const move = expected(game.parse(logged.move, table.options));
    const { state, event } = expected(game.apply(states[logged.n], logged.seat, move));
    states.push(state);
    return { ...logged, event };
  });
  return { states, moves };
}

/** Makes the cached state and events anew from the start and the moves, which are the truth. */
export function rebuilt(table: TableState, play: Play, game: Game, log: Log): Change {
  const { states, moves } = replayed(table, play, game, log);
  const state = states[moves.length];
  return { table: { ...table, play: { ...play, state, stateVersion: game.stateVersion } }, moves };
}

/** The game as a viewer saw it after `since` moves, and how each later move changed that. */
export function pastOf(
  table: TableState,
  game: Game,
  log: Log,
  viewer: Viewer,
  since = 0,
): Result<Past> {
  if (!table.play) return refuse("not-started", m.noPastYet);
  if (statusOf(table) !== "over" && !game.looksBack(table.options)) {
    return refuse("no-looking-back", m.noLookingBack);
  }
  const from = Math.min(since, table.play.moveCount);
  const moments = replayed(table, table.play, game, log)
    .states.slice(from)
    .map((state) => ({
      view: game.view(state, viewer),
      waitingOn: game.waitingOn(state),
      scores: game.scores(state),
    }));
  return ok({
    from,
    first: moments[0],
    patches: moments.slice(1).map((next, index) => diff(moments[index], next)),
  });
}

function expected<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`A stored game does not replay: ${result.code}`);
  return result.value;
}

/** A player's share of one table, as their export holds it. */
export interface TableExport {
  readonly id: string;
  /** The table's name, if they gave it. */
  readonly name?: string;
  /** The record of a finished game, and otherwise the game as they see it now. */
  readonly game: GameRecord | Snapshot;
  readonly chat: readonly { at: number; text: string }[];
  readonly notes: string;
}

export function tableExportOf(
  table: TableState,
  game: Game,
  log: Log,
  talk: Talk,
  player: string,
): TableExport {
  const record = recordOf(table, log);
  return {
    id: table.id,
    ...(table.name?.by === player && { name: table.name.text }),
    game: record.ok ? record.value : snapshotOf(table, game, log, player, 0),
    chat: talk.chat
      .filter(({ author }) => author === player)
      .map((line) => ({ at: line.at, text: textOf(line) })),
    notes: talk.notes[player] ?? "",
  };
}
