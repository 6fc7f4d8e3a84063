import { type Engine, type TurningPoint, USUAL_LEVEL } from "../../../../shared/game.ts";
import type { SoloPosition } from "../../../../shared/play-on.ts";
import type { Scene, SeatInfo } from "../../../../shared/protocol/snapshot.ts";
import { soloScene } from "../../../games/no-table.ts";
import type { Secrets, Timeline } from "../timeline.ts";

/**
 * The position just before the choice that a turning point is about. The reviewer keeps their own
 * seat if it had a choice there, and otherwise takes the seat that did.
 */
export function startOf(
  { scene, log }: Timeline,
  { states }: Secrets,
  point: TurningPoint,
): SoloPosition {
  const you = point.alternatives.find(({ seat }) => seat === scene.you)?.seat ?? point.seat;
  const n = log.findLast((entry) => entry.n <= point.n && entry.seat === you)?.n ?? point.n;
  return { you, seats: scene.seats.length, state: states[n], log: log.slice(0, n) };
}

/** The reviewed table at a new position, with its names and faces, and nobody absent. */
export function sceneOf(table: Scene, game: Engine, position: SoloPosition): Scene {
  const seats = table.seats.map((seat): SeatInfo => {
    if (seat.kind === "free") return seat;
    const { name, label, avatar } = seat;
    return { kind: "bot", name, label, avatar, level: USUAL_LEVEL };
  });
  return soloScene(game, position, { options: table.options, seats });
}
