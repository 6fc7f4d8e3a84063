import { findGame } from "../../shared/games/index.ts";
import type { GameRecord } from "../../shared/record/record.ts";
import { replay } from "../../shared/record/replay.ts";
import { turningPointsOf } from "../../shared/record/turning-points.ts";

/** Answers a record with each turning point as it is found, and then with `null`. */
addEventListener("message", ({ data }: MessageEvent<GameRecord>) => {
  const replayed = replay(data, findGame);
  if (!replayed.ok) throw new Error(replayed.message);
  for (const point of turningPointsOf(replayed.value)) postMessage(point);
  postMessage(null);
});
