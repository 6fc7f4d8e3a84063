import { expect, test } from "vitest";
import { Learner } from "../../../../scripts/tune/literature/learner.ts";
import { levelsOf } from "../../../../shared/game.ts";
import { fishEatFish } from "../../../../shared/games/fish-eat-fish/index.ts";
import { masterMove } from "../../../../shared/games/literature/bots/master/index.ts";
import { rate } from "../../../../shared/games/literature/bots/master/network.ts";
import { NETWORK } from "../../../../shared/games/literature/bots/master/weights.ts";
import { DEFAULTS } from "../../../../shared/games/literature/options.ts";
import { seededRandom } from "../../../../shared/random.ts";
import { botChooser, playOut, selfPlay, type Chooser } from "../../../../shared/self-play.ts";
import type { Literature } from "../../../../shared/games/literature/types.ts";
import { game, read, sight, staged } from "./positions.ts";

test("only Fish offers a master, and Fish Eat Fish plays one as strong", () => {
  expect(levelsOf(game)).toEqual(["easy", "medium", "strong", "master"]);
  expect(levelsOf(fishEatFish)).toEqual(["easy", "medium", "strong"]);
  const [master, strong] = (["master", "strong"] as const).map((level) => {
    const bot = botChooser(fishEatFish, level);
    return selfPlay(fishEatFish, { choosers: [bot, bot], random: seededRandom(1), moveLimit: 16 });
  });
  expect(master).toEqual(strong);
});

test("the master claims out of turn only where the rules allow it", () => {
  const hands = ["9H TH", "2S 3S 4S 5S 6S 7S", "JH QH", "KH AH"];
  const anyTime = sight(staged(hands), 1);
  const ownTurn = sight(staged(hands, [], { claims: "own-turn" }), 1);
  expect(masterMove(anyTime, seededRandom(1))).toEqual(read("claim low-S 1 1 1 1 1 1"));
  expect(masterMove(ownTurn, seededRandom(1))).toBeNull();
});

test.each([
  [4, "no-7s"],
  [6, "no-8s"],
  [8, "jokers"],
] as const)(
  "%i masters finish a game with the %s deck, with a number for every weight",
  (seats, deck) => {
    const widths = new Set<number>();
    const watched: Chooser<Literature> = (seen, random) => {
      masterMove(seen, random, (asks) => {
        for (const inputs of asks) widths.add(inputs.filter(Number.isFinite).length);
        return 0;
      });
      return masterMove(seen, random);
    };
    const { state } = playOut(game, {
      choosers: Array.from({ length: seats }, () => watched),
      options: { ...DEFAULTS, deck, claims: "own-turn" },
      random: seededRandom(seats),
      moveLimit: 400,
    });
    expect(state.open).toEqual([]);
    expect([...widths]).toEqual([NETWORK.direct.length]);
  },
);

test("training raises the rating that was pushed up, and lowers the one pushed down", () => {
  const learner = new Learner(NETWORK, 0.001);
  const [up, down] = [0, 1].map((parity) =>
    NETWORK.direct.map((_, at) => Number(at % 2 === parity)),
  );
  learner.push(up, 1);
  learner.push(down, -1);
  learner.step();
  expect(rate(learner.network, up)).toBeGreaterThan(rate(NETWORK, up));
  expect(rate(learner.network, down)).toBeLessThan(rate(NETWORK, down));
});
