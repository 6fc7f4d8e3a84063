import { expect, test } from "vitest";
import { COMMON_LEVELS } from "../../../../shared/game.ts";
import { fishEatFish as game } from "../../../../shared/games/fish-eat-fish/index.ts";
import { seededRandom } from "../../../../shared/random.ts";
import { botChooser, selfPlay, sightOf } from "../../../../shared/self-play.ts";
import { anyMove, played, transitions, valueOf } from "./random-games.ts";

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

/** Stacks are written as "a1:0:3" (circle, seat, size), and hands as "0 5 shark". */
function staged({ stacks, hands, moves = [] }) {
  const { options } = game.presets[0];
  const entries = stacks.split(" ").map((stack) => {
    const [circle, seat, size] = stack.split(":");
    return [circle, { seat: seat === "-" ? null : Number(seat), size: Number(size) }];
  });
  const start = {
    first: 0,
    stacks: Object.fromEntries(entries),
    hands: hands?.map((hand) => hand.split(" ")),
  };
  return moves.reduce(
    (state, move) =>
      valueOf(game.apply(state, game.waitingOn(state)[0], valueOf(game.parse(move, options))))
        .state,
    valueOf(game.begin(2, options, start)),
  );
}

/** The different moves that the strong bot makes over many seeds. */
function choices(state, seat) {
  const sight = sightOf(game, state, seat, []);
  return [
    ...new Set(SEEDS.map((seed) => game.print(game.bot("strong", sight, seededRandom(seed))))),
  ].toSorted();
}

test.each(COMMON_LEVELS)(
  "the %s bot's card does not change with the card lying face down",
  (level) => {
    const contests = game.seatCounts.flatMap((seats) =>
      transitions(played(Array(seats).fill(anyMove), seats))
        .filter(({ state }) => state.faceDown !== null)
        .slice(0, 4),
    );
    expect(contests.length).toBeGreaterThan(10);
    for (const { before, seat, n } of contests) {
      const answers = game.legal(game.view(before, seat)).map((card) => {
        const { state, event } = valueOf(game.apply(before, seat, card));
        const sight = sightOf(game, state, game.waitingOn(state)[0], [{ n, seat, event }]);
        return game.print(game.bot(level, sight, seededRandom(n)));
      });
      expect(answers.length).toBeGreaterThan(1);
      expect(new Set(answers).size).toBe(1);
    }
  },
);

test("the strong bot takes a contest that must win the game", () => {
  const state = staged({ stacks: "a1:0:2 e5:0:1 a3:1:6 e1:-:1", hands: ["shark shark", "4 5"] });
  expect(choices(state, 0)).toEqual(["a1xa3"]);
});

test("the strong bot spends the last cards while it leads, even on a contest that it loses", () => {
  const state = staged({ stacks: "a1:0:1 e5:0:9 a2:1:2 c1:1:1", hands: ["0", "shark"] });
  expect(choices(state, 0)).toEqual([expect.stringMatching(/^a1x/)]);
});

test("the strong bot saves its only stack from a shark with the octopus", () => {
  const state = staged({
    stacks: "a1:0:1 e5:0:1 a2:1:9",
    hands: ["shark", "5 octopus"],
    moves: ["a1xa2"],
  });
  expect(choices(state, 1)).toEqual(["card octopus"]);
});

test("the strong bot keeps its shark when its lowest card is sure to win", () => {
  const state = staged({
    stacks: "a1:0:7 a2:1:1 e5:1:9",
    hands: ["0 shark", "4 5"],
    moves: ["a1xa2"],
  });
  expect(choices(state, 0)).toEqual(["card 0"]);
});

test("the strong bot bluffs, and calls bluffs, where any one card could be answered", () => {
  const state = staged({
    stacks: "a1:0:1 c5:0:2 a2:1:9",
    hands: ["0 shark", "0 octopus"],
    moves: ["a1xa2"],
  });
  expect(choices(state, 0)).toEqual(["card 0", "card shark"]);
  expect(choices(state, 1)).toEqual(["card 0", "card octopus"]);
});

test("the strong bot ends the game with a slide if it leads, and never if it trails", () => {
  const there = ["a1-a2", "e5-e4", "a2-a1", "e4-e5"];
  const moves = [...there, ...there, "a1-a2"];
  const leading = staged({ stacks: "a1:0:2 e5:1:3 d1:-:1", moves });
  expect(choices(leading, 1)).toEqual([expect.stringMatching(/^e5-/)]);
  const trailing = staged({ stacks: "a1:0:5 e5:1:3 d1:-:1", moves });
  expect(choices(trailing, 1)).toEqual(["e5xd1"]);
});

test.each(game.seatCounts)("%i strong bots finish a game under each preset", (seats) => {
  const choosers = Array(seats).fill(botChooser(game, "strong"));
  for (const { options } of game.presets) {
    expect(selfPlay(game, { choosers, options, random: seededRandom(seats) }).end).toBeUndefined();
  }
});

test("four strong bots fight, and do not slide about waiting for each other", () => {
  const choosers = Array(4).fill(botChooser(game, "strong"));
  const kinds = [0, 1, 2, 3].flatMap((seed) =>
    played(choosers, seed).steps.map(({ event }) => event.kind),
  );
  const count = (wanted) => kinds.filter((kind) => kind === wanted).length;
  expect(count("slide")).toBeLessThan(2 * count("attack"));
});
