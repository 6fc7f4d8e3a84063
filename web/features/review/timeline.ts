import type { Engine, GameTypes, Viewer } from "../../../shared/game.ts";
import type { Entry, Moment, Scene } from "../../../shared/protocol/snapshot.ts";
import type { GameRecord } from "../../../shared/record/record.ts";
import { ok, refuse, type Refusal, type Result } from "../../../shared/refusal.ts";
import type { GameUi } from "../../games/game-ui.ts";
import { loadEngine, loadGame } from "../../games/index.ts";
import { recordOf, wholeTable } from "../../client/records.ts";
import type { Client } from "../../client/index.ts";
import { momentsSince } from "../visit/past.ts";
import * as m from "./messages.ts";

/** All that a finished game or a record gives away. */
export interface Secrets {
  readonly record: GameRecord;
  readonly game: Engine;
  /** Before the first move, and after each. */
  readonly states: readonly GameTypes["state"][];
}

/** A game from its first position to its latest. */
export interface Timeline {
  readonly ui: GameUi;
  /** The id of its table, unless it was opened from a record. */
  readonly table: string | null;
  /** The latest position. */
  readonly scene: Scene;
  readonly log: readonly Entry[];
  /** With every secret. A table still at play has none, and shows only what its viewer saw. */
  readonly replay: Secrets | null;
  momentAt(moves: number, viewer: Viewer): Moment;
}

export function unknownGame(): Refusal {
  return refuse("unknown-game", m.needsNewerApp);
}

export function momentsOf(
  game: Engine,
  states: readonly GameTypes["state"][],
): Timeline["momentAt"] {
  return (moves, viewer) => ({
    view: game.view(states[moves], viewer),
    waitingOn: game.waitingOn(states[moves]),
    scores: game.scores(states[moves]),
  });
}

/** The server wrote this record, so the page is spared the schemas that a stranger's must pass. */
function statesOf(
  game: Engine,
  record: GameRecord,
  options: Scene["options"],
): Result<GameTypes["state"][]> {
  const begun = game.begin(record.seats, options, record.start);
  if (!begun.ok) return begun;
  const states = [begun.value];
  for (const [n, [seat, notation]] of record.moves.entries()) {
    const move = game.parse(notation, options);
    const applied = move.ok ? game.apply(states[n], seat, move.value) : move;
    if (!applied.ok) return applied;
    states.push(applied.value.state);
  }
  return ok(states);
}

export async function timelineOfTable(client: Client, id: string): Promise<Result<Timeline>> {
  const table = await wholeTable(client, id);
  if (!table.ok) return table;
  const { scene, log, record: kept } = table.value;
  if (scene.status === "over") {
    const [record, game, ui] = await Promise.all([
      kept ? ok(kept) : recordOf(client, id),
      loadEngine(scene.game),
      loadGame(scene.game),
    ]);
    if (!record.ok) return record;
    if (!game || !ui || (record.value.rulesVersion ?? 0) > game.rulesVersion) return unknownGame();
    const states = statesOf(game, record.value, scene.options);
    if (!states.ok) return states;
    const replay = { record: record.value, game, states: states.value };
    return ok({ ui, table: id, scene, log, replay, momentAt: momentsOf(game, states.value) });
  }
  const [moments, ui] = await Promise.all([momentsSince(client.api, id, 0), loadGame(scene.game)]);
  if (!moments.ok) return moments;
  if (!ui) return unknownGame();
  return ok({ ui, table: id, scene, log, replay: null, momentAt: (moves) => moments.value[moves] });
}
