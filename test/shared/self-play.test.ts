import { expect, test } from "vitest";
import { GAMES } from "../../shared/games/index.ts";
import { seededRandom } from "../../shared/random.ts";
import { botChooser, selfPlay } from "../../shared/self-play.ts";
import { outcomeOf } from "./record/sample.ts";

for (const game of GAMES) {
  const choosers = Array.from({ length: game.usualSeats }, () => botChooser(game, "medium"));
  const play = (seed: number, moveLimit?: number) =>
    selfPlay(game, { choosers, random: seededRandom(seed), moveLimit });

  test(`${game.title}: a seed decides the whole game, and its record replays`, () => {
    expect(play(1)).toEqual(play(1));
    expect(play(1)).not.toEqual(play(2));
    expect(outcomeOf(JSON.stringify(play(1)))).toMatchObject({ ok: true, over: true });
  });

  test(`${game.title}: the move limit ends a game that runs on`, () => {
    expect(play(1, 3)).toMatchObject({ moves: { length: 3 }, end: { reason: "move-limit" } });
  });
}
