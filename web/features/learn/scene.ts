import { AVATARS } from "../../../shared/avatars.ts";
import { outcomeOf, winnersIn } from "../../../shared/outcome.ts";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import { NO_TABLE } from "../../games/no-table.ts";
import { LEARNER, type Lesson, type Position } from "../../games/lesson.ts";

/** A lesson's position as the table that a board expects. No server knows of it. */
export function sceneOf({ game, names, options }: Lesson, { state, log, plan }: Position): Scene {
  const waitingOn = game.waitingOn(state);
  const scores = game.scores(state);
  const over = waitingOn.length === 0;
  const seats = names.map(() => ({ player: "bot" as const, left: null }));
  const outcome = over ? outcomeOf(seats, scores, null, game) : null;
  return {
    ...NO_TABLE,
    game: game.id,
    options,
    status: over ? "over" : "playing",
    rev: log.length,
    seats: names.map((name, seat) => ({
      kind: "bot",
      name,
      label: name,
      avatar: AVATARS[seat],
      level: "easy",
    })),
    you: LEARNER,
    moveCount: log.length,
    waitingOn,
    ending: null,
    view: game.view(state, LEARNER),
    plan,
    scores,
    outcome,
    winners: winnersIn(outcome),
  };
}
