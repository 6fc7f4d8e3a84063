import type { Game } from "../../shared/game.ts";
import { findGame } from "../../shared/games/index.ts";
import type { GameRecord } from "../../shared/record/record.ts";
import { replay } from "../../shared/record/replay.ts";
import { turningPointsOf } from "../../shared/record/turning-points.ts";
import { isolated } from "../ui/isolated.ts";

/** A right-to-left name would otherwise pull the cards beside it out of order. */
function withIsolatedNames(game: Game): Game {
  return {
    ...game,
    turningPoints: (moves, voice) =>
      game.turningPoints(moves, { ...voice, names: voice.names.map(isolated) }),
  };
}

/** Answers a record with each turning point as it is found, and then with `null`. */
addEventListener("message", ({ data }: MessageEvent<GameRecord>) => {
  const replayed = replay(data, findGame);
  if (!replayed.ok) throw new Error(replayed.message);
  const game = withIsolatedNames(replayed.value.game);
  for (const point of turningPointsOf({ ...replayed.value, game })) postMessage(point);
  postMessage(null);
});
