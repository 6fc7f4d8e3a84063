import { findGame } from "../../../shared/games/index.ts";
import type { GameRecord } from "../../../shared/record/record.ts";
import { replay } from "../../../shared/record/replay.ts";
import { namesIn } from "../../../shared/record/story.ts";
import { turningPointsOf } from "../../../shared/record/turning-points.ts";
import { isolated } from "../../../shared/isolated.ts";
import { labelsOf } from "../../../shared/labels.ts";

/** Answers a record with each turning point as it is found, and then with `null`. */
addEventListener("message", ({ data }: MessageEvent<GameRecord>) => {
  const replayed = replay(data, findGame);
  if (!replayed.ok) throw new Error(replayed.message);
  // A right-to-left name would otherwise pull the cards beside it out of order.
  const names = labelsOf(namesIn(replayed.value.record)).map(isolated);
  for (const point of turningPointsOf(replayed.value, names)) postMessage(point);
  postMessage(null);
});
