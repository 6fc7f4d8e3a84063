import { avatarsOf } from "../../../shared/seat-avatars.ts";
import type { Scene, SeatInfo } from "../../../shared/protocol/snapshot.ts";
import { labelsOf } from "../../../shared/labels.ts";
import type { GameRecord } from "../../../shared/record/record.ts";
import { type Replay, replay, standingOf } from "../../../shared/record/replay.ts";
import { namesIn } from "../../../shared/record/story.ts";
import { ok, type Result } from "../../../shared/refusal.ts";
import { NO_TABLE } from "../../games/no-table.ts";
import { loadGame, loadRules } from "../../games/index.ts";
import { momentsOf, type Timeline, unknownGame } from "./timeline.ts";

export async function timelineOfRecord(record: GameRecord): Promise<Result<Timeline>> {
  const [rules, ui] = await Promise.all([loadRules(record.game), loadGame(record.game)]);
  const replayed = replay(record, () => rules);
  if (!replayed.ok) return replayed;

  if (!ui) return unknownGame();
  const { game, opening, steps } = replayed.value;
  const states = [opening, ...steps].map(({ state }) => state);
  return ok({
    ui,
    table: null,
    scene: sceneOf(replayed.value),
    log: steps.map(({ n, seat, event }) => ({ n, seat, event, at: record.times?.[n] ?? 0 })),
    replay: { record: replayed.value.record, game, states },
    momentAt: momentsOf(game, states),
  });
}

function personNamed(name: string, seat: number, names: readonly string[]): SeatInfo {
  return {
    kind: "person",
    name,
    label: labelsOf(names)[seat],
    avatar: avatarsOf(names.map((one) => ({ name: one })))[seat],
    presence: "here",
    reachable: false,
    holidayUntil: null,
    nudged: false,
    reminded: false,
    replaceableAt: null,
    offered: false,
  };
}

/** A table for a record to be shown at, as a spectator would find it. */
function sceneOf(replayed: Replay): Scene {
  const { record, game, opening, steps, state, ending } = replayed;
  const { over, waitingOn, scores, winners, outcome } = standingOf(replayed);
  return {
    ...NO_TABLE,
    game: game.id,
    options: opening.options,
    status: over ? "over" : "playing",
    seats: namesIn(record).map(personNamed),
    you: null,
    moveCount: steps.length,
    waitingOn,
    ending,
    view: game.view(state, null),
    scores,
    winners,
    outcome,
  };
}
