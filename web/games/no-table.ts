import type { Engine } from "../../shared/game.ts";
import { outcomeOf, winnersIn } from "../../shared/outcome.ts";
import type { SoloPosition } from "../../shared/play-on.ts";
import type { Scene } from "../../shared/protocol/snapshot.ts";

/** What only a real table has, left empty for a board that shows a lesson or a record. */
export const NO_TABLE = {
  id: "",
  rev: 0,
  declined: [],
  host: null,
  autoStart: false,
  secondsPerMove: null,
  deadlines: [],
  shelved: false,
  paused: false,
  pausedUntil: null,
  proposal: null,
  plan: null,
  planNote: null,
  planPlays: false,
  talkRev: 0,
  offers: [],
  rematch: null,
  rematchStatus: null,
  proof: { seedHash: "", entropy: [] },
} satisfies Partial<Scene>;

/** One person's game on this device, as the table that a board expects. */
export function soloScene(
  game: Engine,
  { you, state, log }: Omit<SoloPosition, "seats">,
  table: Pick<Scene, "options" | "seats"> & Partial<Pick<Scene, "plan">>,
): Scene {
  const waitingOn = game.waitingOn(state);
  const scores = game.scores(state);
  const players = table.seats.map(() => ({ player: "bot" as const, left: null }));
  const outcome = waitingOn.length === 0 ? outcomeOf(players, scores, null, game) : null;
  return {
    ...NO_TABLE,
    ...table,
    game: game.id,
    status: outcome ? "over" : "playing",
    rev: log.length,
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
