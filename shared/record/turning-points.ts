import type { Game, GameTypes, TurningPoint } from "../game.ts";
import type { Replay } from "./replay.ts";
import { namesIn } from "./story.ts";

export function turningPointsOf<T extends GameTypes>(
  replayed: Replay<T>,
  names = namesIn(replayed.record),
): Iterable<TurningPoint> {
  const { opening, steps } = replayed;
  const game: Pick<Game<T>, "id" | "turningPoints"> = replayed.game;
  const moves = steps.map(({ n, seat, event }) => ({
    n,
    seat,
    event,
    before: (steps[n - 1] ?? opening).state,
  }));
  return game.turningPoints?.(moves, { names, you: null }) ?? [];
}
