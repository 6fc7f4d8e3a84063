import type { Viewer } from "../../../shared/game.ts";
import type { Entry, Moment, Scene } from "../../../shared/protocol/snapshot.ts";
import type { Replay } from "../../../shared/record/replay.ts";
import { ok, refuse, type Result } from "../../../shared/refusal.ts";
import type { GameUi } from "../../games/game-ui.ts";
import { loadGame } from "../../games/index.ts";
import { getRecord, getTable } from "../../net/api.ts";
import { momentsSince } from "../visit/past.ts";

/** A game from its first position to its latest. */
export interface Film {
  readonly ui: GameUi;
  /** The id of its table, unless it was opened from a record. */
  readonly table: string | null;
  /** The latest position. */
  readonly scene: Scene;
  readonly log: readonly Entry[];
  /** With every secret. A table still at play has none, and shows only what its viewer saw. */
  readonly replay: Replay | null;
  momentAt(moves: number, viewer: Viewer): Moment;
}

export const UNKNOWN_GAME = refuse("unknown-game", "This game needs a newer version of the app.");

export async function filmOfTable(id: string): Promise<Result<Film>> {
  const table = await getTable(id, 0);
  if (!table.ok) return table;
  const { log, ...scene } = table.value;
  if (scene.status === "over") {
    const [record, { filmOfRecord }] = await Promise.all([getRecord(id), import("./recorded.ts")]);
    const film = record.ok ? await filmOfRecord(record.value) : record;
    return film.ok ? ok({ ...film.value, table: id, scene, log }) : film;
  }
  const [moments, ui] = await Promise.all([momentsSince(id, 0), loadGame(scene.game)]);
  if (!moments.ok) return moments;
  if (!ui) return UNKNOWN_GAME;
  return ok({ ui, table: id, scene, log, replay: null, momentAt: (moves) => moments.value[moves] });
}
