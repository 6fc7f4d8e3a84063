import { findGame } from "../../../../shared/games/index.ts";
import { automaticMove, type SoloPosition } from "../../../../shared/play-on.ts";
import { seededRandom } from "../../../../shared/random.ts";

export interface Question {
  readonly game: string;
  readonly position: SoloPosition;
}

const random = seededRandom(Date.now());

/** Answers each position with the move that follows it, or `null` if that is up to the player. */
addEventListener("message", ({ data, ports: [port] }: MessageEvent<Question>) => {
  const game = findGame(data.game);
  if (!game) throw new Error(`There is no game called ${data.game}.`);
  port.postMessage(automaticMove(game, data.position, random), []);
});
