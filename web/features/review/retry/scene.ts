import { type Engine, type TurningPoint, USUAL_LEVEL } from "../../../../shared/game.ts";
import { outcomeOf, winnersIn } from "../../../../shared/outcome.ts";
import type { SoloPosition } from "../../../../shared/play-on.ts";
import type { Scene } from "../../../../shared/protocol/snapshot.ts";
import { NO_TABLE } from "../../../games/no-table.ts";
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
export function sceneOf(table: Scene, game: Engine, { you, state, log }: SoloPosition): Scene {
  const waitingOn = game.waitingOn(state);
  const scores = game.scores(state);
  const players = table.seats.map(() => ({ player: "bot" as const, left: null }));
  const outcome = waitingOn.length === 0 ? outcomeOf(players, scores, null, game) : null;
  return {
    ...NO_TABLE,
    game: game.id,
    options: table.options,
    status: outcome ? "over" : "playing",
    rev: log.length,
    seats: table.seats.map((seat) =>
      seat.kind === "free"
        ? seat
        : {
            kind: "bot",
            name: seat.name,
            label: seat.label,
            avatar: seat.avatar,
            level: USUAL_LEVEL,
          },
    ),
    you,
    moveCount: log.length,
    waitingOn,
    ending: null,
    view: game.view(state, you),
    scores,
    outcome,
    winners: winnersIn(outcome),
  };
}
