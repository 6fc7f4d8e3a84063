import { expect, test } from "vitest";
import { type BotLevel, levelsOf } from "../../shared/game.ts";
import { fishEatFish } from "../../shared/games/fish-eat-fish/index.ts";
import { GAMES } from "../../shared/games/index.ts";
import { literature } from "../../shared/games/literature/index.ts";
import { nextLevel, rungAt } from "../../shared/ladder.ts";

const person = { kind: "person" };
const bot = (level: BotLevel) => ({ kind: "bot", level });

test("a game is a rung only for someone alone among bots of one level", () => {
  expect(rungAt([bot("easy"), person, bot("easy")], 1)).toBe("easy");
  expect(rungAt([person, bot("easy"), bot("strong")], 0)).toBeUndefined();
  expect(rungAt([person, person, bot("easy")], 0)).toBeUndefined();
  expect(rungAt([person, person], 0)).toBeUndefined();
});

test("the next level is the one above the best beaten in that game", () => {
  const beaten = [{ game: literature.id, level: "medium" as const }];
  expect(nextLevel(literature)).toBe("easy");
  expect(nextLevel(literature, beaten)).toBe("strong");
  expect(nextLevel(fishEatFish, beaten)).toBe("easy");
});

test.each(GAMES)("whoever beats the top level of $id stays there", (game) => {
  const level = levelsOf(game).at(-1)!;
  expect(nextLevel(game, [{ game: game.id, level }])).toBe(level);
});
