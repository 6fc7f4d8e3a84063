import { leaders } from "../../shared/game.ts";
import type { Scene } from "../../shared/protocol/snapshot.ts";
import { LEARNER, type Lesson, type Position } from "./lesson.ts";

/** A lesson's position as the table that a board expects. No server knows of it. */
export function sceneOf({ game, names, options }: Lesson, { state, log }: Position): Scene {
  const waitingOn = game.waitingOn(state);
  const scores = game.scores(state);
  const over = waitingOn.length === 0;
  return {
    id: "lesson",
    game: game.id,
    options,
    status: over ? "over" : "playing",
    rev: log.length,
    seats: names.map((name) => ({ kind: "bot", name, level: "easy" })),
    host: null,
    you: LEARNER,
    autoStart: false,
    secondsPerMove: null,
    moveCount: log.length,
    waitingOn,
    deadlines: waitingOn.map(() => null),
    shelved: false,
    ending: null,
    plan: null,
    planNote: null,
    talkRev: 0,
    offers: [],
    rematch: null,
    proof: { seedHash: "", entropy: [] },
    view: game.view(state, LEARNER),
    scores,
    winners: over ? leaders(scores) : [],
  };
}
