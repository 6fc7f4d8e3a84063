import { expect, test } from "vitest";
import type { Happening } from "../../shared/game.ts";
import { GAMES } from "../../shared/games/index.ts";
import { automaticMove } from "../../shared/play-on.ts";
import { seededRandom } from "../../shared/random.ts";
import { sightOf } from "../../shared/self-play.ts";

test.each(GAMES)("bots play $id to its end, and leave the person every real choice", (game) => {
  const [you, seats, random] = [1, game.seatCounts[0], seededRandom(1)];
  const { options } = game.presets[0];
  const begun = game.begin(seats, options, game.deal(seats, options, random));
  if (!begun.ok) throw new Error(begun.message);
  const log: Happening[] = [];
  let state = begun.value;
  while (game.waitingOn(state).length > 0) {
    const next = automaticMove(game, { you, seats, state, log }, random);
    if (!next) expect(game.waitingOn(state)).toEqual([you]);
    if (next?.seat === you) expect(next.move).toEqual(game.forced(game.view(state, null), you));
    const seat = next?.seat ?? you;
    const move = next?.move ?? game.bot("medium", sightOf(game, state, you, log), random)!;
    const applied = game.apply(state, seat, move);
    if (!applied.ok) throw new Error(applied.message);
    state = applied.value.state;
    log.push({ n: log.length, seat, event: applied.value.event });
  }
  expect(automaticMove(game, { you, seats, state, log }, random)).toBeNull();
});
