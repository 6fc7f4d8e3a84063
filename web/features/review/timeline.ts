import type { Viewer } from "../../../shared/game.ts";
import type { Entry, Moment, Scene } from "../../../shared/protocol/snapshot.ts";
import type { Replay } from "../../../shared/record/replay.ts";
import { ok, refuse, type Refusal, type Result } from "../../../shared/refusal.ts";
import type { GameUi } from "../../games/game-ui.ts";
import { loadGame } from "../../games/index.ts";
import type { Api } from "../../client/index.ts";
import { momentsSince } from "../visit/past.ts";
import * as m from "./messages.ts";

/** A game from its first position to its latest. */
export interface Timeline {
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

export function unknownGame(): Refusal {
  return refuse("unknown-game", m.needsNewerApp);
}

export async function timelineOfTable(api: Api, id: string): Promise<Result<Timeline>> {
  const table = await api.getTable(id, 0);
  if (!table.ok) return table;
  const { log, ...scene } = table.value;
  if (scene.status === "over") {
    const [record, { timelineOfRecord }] = await Promise.all([
      api.getRecord(id),
      import("./from-record.ts"),
    ]);
    const timeline = record.ok ? await timelineOfRecord(record.value) : record;
    return timeline.ok ? ok({ ...timeline.value, table: id, scene, log }) : timeline;
  }
  const [moments, ui] = await Promise.all([momentsSince(api, id, 0), loadGame(scene.game)]);
  if (!moments.ok) return moments;
  if (!ui) return unknownGame();
  return ok({ ui, table: id, scene, log, replay: null, momentAt: (moves) => moments.value[moves] });
}
