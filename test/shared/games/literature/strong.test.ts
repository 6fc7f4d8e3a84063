import { expect, test } from "vitest";
import { candidates } from "../../../../shared/games/literature/bots/strong/asking.ts";
import { believe, chancesOf } from "../../../../shared/games/literature/bots/strong/beliefs.ts";
import { FITTED } from "../../../../shared/games/literature/bots/strong/fitted.ts";
import { decide } from "../../../../shared/games/literature/bots/strong/index.ts";
import { cardsOf } from "../../../../shared/games/literature/cards.ts";
import { oddsFrom } from "../../../../shared/games/literature/odds/index.ts";
import { seededRandom } from "../../../../shared/random.ts";
import { botChooser, playOut, sightOf } from "../../../../shared/self-play.ts";
import { after, everyNth, game, read, sight, staged, type Position } from "./positions.ts";

const choice = (position: Position, seat: number, seed = 1) =>
  game.bot("strong", sight(position, seat), seededRandom(seed));
const beliefs = (position: Position, seat: number) => believe(sight(position, seat), FITTED.habits);

const HANDS = ["5S 9H 2C", "3S 4S TH 3C", "2S JH QH 4C 5C", "6S 7S KH AH 6C 7C"];

test.each([
  ["5S", "4S", "2S 3S", "4S", "6S 7S"],
  ["2S", "7S", "3S 4S", "5S", "6S 7S"],
])("holding only the %s, it asks for the %s", (held, asked, ...others) => {
  expect(choice(staged([held, ...others]), 0)).toMatchObject({ kind: "ask", card: asked });
});

test("it reads a teammate's ask as pointing at the card above", () => {
  const [spades] = beliefs(staged(HANDS, ["0 ask 3 4S"]), 2).halves.filter(
    ({ half }) => half === "low-S",
  );
  const [, three, four, five, six] = chancesOf(spades, 0);
  expect(four).toBe(0);
  expect(five).toBeGreaterThan(1.5 * Math.max(three, six));
});

test("it takes a certain hit, and gives its chance for a hint", () => {
  const position = staged(HANDS, ["0 ask 1 7S", "1 ask 0 2C", "1 ask 2 6C"]);
  expect(decide(sight(position, 2), seededRandom(1))).toMatchObject({
    move: read("ask 1 2C"),
    features: { hit: expect.closeTo(1) },
  });
});

test.each([1, 3])("it locks out seat %i, who could take its team's known cards", (feared) => {
  const hands = ["2C 2D 3D", "", "9H", ""];
  hands[feared] = "3C 4C 5C 6C 7C TH JH 4D";
  hands[4 - feared] = "QH KH AH 5D 6D 7D";
  const takes = ["3C", "4C", "5C"].map((card) => `0 ask ${feared} ${card}`);
  const position = staged(hands, [...takes, `0 ask ${4 - feared} 7C`, `${4 - feared} ask 2 4D`]);
  const reasons = candidates(sight(position, 2), beliefs(position, 2));
  const danger = (of: number) =>
    reasons.find(({ ask }) => ask.of === of && ask.card === "AH")!.features.danger;
  expect(danger(feared)).toBeGreaterThan(danger(4 - feared));
  expect(choice(position, 2)).toMatchObject({ of: 4 - feared });
});

test("it claims out of turn only when it is certain and the table allows it", () => {
  const hands = ["9H TH JH", "2S 3S 4S 5S 6S 7S", "QH KH", "AH"];
  expect(choice(staged(hands), 1)).toEqual(read("claim low-S 1 1 1 1 1 1"));
  expect(choice(staged(hands), 3)).toBeNull();
  expect(choice(staged(hands, [], { claims: "own-turn" }), 1)).toBeNull();
});

test("it signals, and does not guess, when its team holds a half-suit that it cannot place", () => {
  const position = staged(
    ["3S 4S 5S 6S", "2H 3H", "2S", "4H 5H", "7S", "6H 7H"],
    ["0 ask 1 2S", "1 ask 0 4H", "0 ask 3 2S", "3 ask 0 2H", "0 ask 5 2S", "5 ask 0 2H"],
  );
  expect(choice(position, 0)).toMatchObject({ kind: "ask", card: "7S" });
});

test("without cards, it passes to the teammate who can take a known card", () => {
  const position = staged(
    ["2S 3S 4S 5S 6S 7S 9C", "2H TC QD KD AD", "9D TD JD", "JC QC 3H", "4H 5H 6H", "7H KC AC"],
    [
      "0 ask 3 KC",
      "3 ask 4 4H",
      "3 ask 4 2H",
      "4 ask 1 2H",
      "4 ask 1 7H",
      "1 ask 0 9C",
      "1 ask 0 AC",
      "0 claim low-S 0 0 0 0 0 0",
    ],
  );
  expect(choice(position, 0)).toEqual(read("pass 4"));
});

test("its beliefs never rule out the true hands, and stay near the exact odds", () => {
  const errors = everyNth(29).flatMap((position) => {
    const { view, log } = sight(position, 0);
    const odds = oddsFrom(view, log);
    return beliefs(position, 0).halves.flatMap((belief) =>
      cardsOf(view.options.deck, belief.half).map((card, rank) => {
        const holder = position.state.hands.findIndex((hand) => hand.includes(card));
        const chance = chancesOf(belief, holder)[rank];
        expect(chance).toBeGreaterThan(0);
        return Math.abs(chance - odds.of(card)[holder]);
      }),
    );
  });
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.1);
});

test("it comes to trust a teammate who keeps the conventions, and not one who does not", () => {
  const trust = [0, 1, 2, 3].map((seed) => {
    const levels = ["strong", "medium", "strong", "medium", "medium", "medium"] as const;
    const { state, log } = playOut(game, {
      choosers: levels.map((level) => botChooser(game, level)),
      random: seededRandom(seed),
      options: game.presets[2].options,
    });
    return believe(sightOf(game, state, 0, log), FITTED.habits).trust;
  });
  const mean = (seat: number) => trust.reduce((sum, all) => sum + all[seat], 0) / trust.length;
  expect(mean(2)).toBeGreaterThan(0.7);
  expect(mean(4)).toBeLessThan(0.3);
});

test.each([
  ["four", ["2S 3S 9H", "4S TH", "5S 6S JH QH", "7S KH AH"]],
  ["six, one without cards", ["2S 3S", "2H 3H", "4S 5S 6S 7S", "4H 5H", "", "6H 7H"]],
  ["eight", ["2S 3S", "2H", "4S", "3H 4H", "5S", "5H", "6S 7S", "6H 7H"]],
])("a table of %s plays a partial deal to its end", (_, hands) => {
  let position = staged(hands);
  for (let moves = 0; position.state.turn !== null && moves < 300; moves++) {
    const seat = position.state.turn;
    position = after(position, seat, choice(position, seat, moves)!);
  }
  expect(position.state.turn).toBeNull();
});
