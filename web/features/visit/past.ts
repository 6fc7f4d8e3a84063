import type { GameTypes } from "../../../shared/game.ts";
import { patched } from "../../../shared/protocol/patch.ts";
import type { Entry, Moment, Scene } from "../../../shared/protocol/snapshot.ts";
import { ok, type Result } from "../../../shared/refusal.ts";
import type { Api } from "../../client/index.ts";

/** What a board needs in order to draw one position. */
export interface Frame {
  readonly scene: Scene;
  readonly view: GameTypes["view"];
  readonly log: readonly Entry[];
}

/** The table as it stood after `moves` moves. */
export function frameOf(
  scene: Scene,
  log: readonly Entry[],
  moves: number,
  moment: Moment | undefined,
): Frame | null {
  if (!moment?.view) return null;
  const earlier: Partial<Scene> =
    moves < scene.moveCount ? { status: "playing", winners: [], outcome: null, ending: null } : {};
  return {
    scene: { ...scene, ...moment, ...earlier, moveCount: moves, deadlines: [], plan: null },
    view: moment.view,
    log: log.filter(({ n }) => n < moves),
  };
}

/** What this viewer saw after `since` moves, and after each later one. */
export async function momentsSince(api: Api, id: string, since: number): Promise<Result<Moment[]>> {
  const past = await api.getPast(id, since);
  if (!past.ok) return past;
  let moment = past.value.first;
  return ok([moment, ...past.value.patches.map((patch) => (moment = patched(moment, patch)))]);
}
