import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Happening } from "../../../../shared/game.ts";
import { cardsOf, halfSuitsIn } from "../../../../shared/games/literature/cards.ts";
import { literature } from "../../../../shared/games/literature/index.ts";
import { oddsFrom } from "../../../../shared/games/literature/odds/index.ts";
import { DEFAULTS } from "../../../../shared/games/literature/options.ts";
import type { Literature, Move, Start, View } from "../../../../shared/games/literature/types.ts";
import { pick, seededRandom, shuffled, type Random } from "../../../../shared/random.ts";
import { replay } from "../../../../shared/record/replay.ts";
import { dealsThatFit, layoutsOfFirstHalfSuit } from "./brute-force.ts";

type Log = Happening<Literature>[];
const JOKERS = { ...DEFAULTS, deck: "jokers" } as const;

function valueOf<T>(result: { ok: true; value: T } | { ok: false; message: string }) {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

function startWith(sizes: number[], random: Random): Start {
  const halves = shuffled(halfSuitsIn("jokers"), random).slice(0, sum(sizes) / 6);
  const cards = shuffled(
    halves.flatMap((half) => cardsOf("jokers", half)),
    random,
  );
  return { first: 0, hands: sizes.map((size) => cards.splice(0, size)) };
}

/** Random asks, and now and then a wild claim. */
function playedFrom(start: Start, moves: number, random: Random) {
  let state = valueOf(literature.begin(start.hands.length, JOKERS, start));
  const log: Log = [];
  while (log.length < moves && state.turn !== null) {
    const seat = state.turn;
    const legal = literature.legal(literature.view(state, seat));
    const claim: Move = {
      kind: "claim",
      half: pick(state.open, random),
      holders: Array(6).fill(seat),
    };
    const move = legal.length === 0 || random.below(15) === 0 ? claim : pick(legal, random);
    const step = valueOf(literature.apply(state, seat, move));
    if (step.state.turn === null) break;
    log.push({ n: log.length, seat, event: step.event });
    state = step.state;
  }
  return { state, log };
}

function truthOf(hands: Start["hands"], cards: readonly string[]) {
  return cards.map((card) => hands.findIndex((hand) => hand.includes(card)));
}

function sum(numbers: readonly number[]) {
  return numbers.reduce((a, b) => a + b, 0);
}

function expectBruteForce(
  start: Start,
  view: View,
  log: Log,
  weigh?: (card: string, seat: number) => number,
) {
  const deals = dealsThatFit(start, view, log, weigh);
  const total = sum(deals.map(({ weight }) => weight));
  const odds = oddsFrom(view, log, weigh);
  function expectShare(chance: number, fits: (now: Record<string, number>) => boolean) {
    const some = deals.filter(({ now }) => fits(now));
    expect([chance === 0, chance === 1]).toEqual([some.length === 0, some.length === deals.length]);
    expect(chance).toBeCloseTo(sum(some.map(({ weight }) => weight)) / total, 10);
  }
  for (const half of view.open) {
    const cards = cardsOf("jokers", half);
    for (const card of cards) {
      odds.of(card).forEach((chance, seat) => expectShare(chance, (now) => now[card] === seat));
    }
    const layouts = Map.groupBy(deals, ({ now }) => cards.map((card) => now[card]).join(""));
    const chanceOf = (key: string) =>
      sum((layouts.get(key) ?? []).map(({ weight }) => weight)) / total;
    const likely = cards.map((card) => odds.of(card).indexOf(Math.max(...odds.of(card))));
    for (const holders of [likely, cards.map((card) => deals[0].now[card]), [0, 0, 2, 2, 0, 2]]) {
      expectShare(odds.chanceOfClaim(half, holders), (now) =>
        cards.every((card, place) => now[card] === holders[place]),
      );
    }
    for (const team of [0, 1] as const) {
      expectShare(odds.chanceTeamHolds(half, team), (now) =>
        cards.every((card) => now[card] % 2 === team),
      );
      const ours = [...layouts.keys()].filter((key) =>
        key.split("").every((seat) => Number(seat) % 2 === team),
      );
      const { holders, chance } = odds.likeliestClaim(half, team);
      expect(holders.map((seat) => seat % 2)).toEqual(Array(6).fill(team));
      expect(chance).toBeCloseTo(Math.max(0, ...ours.map(chanceOf)), 10);
      expectShare(chance, (now) => cards.every((card, place) => now[card] === holders[place]));
    }
  }
}

test.each([
  { sizes: [3, 3, 3, 3], viewer: 0, games: 60 },
  { sizes: [8, 4, 3, 3], viewer: 0, games: 30 },
  { sizes: [5, 4, 2, 1], viewer: null, games: 4 },
  { sizes: [2, 4, 2, 1, 2, 1], viewer: 1, games: 30 },
  { sizes: [1, 1, 1, 1, 1, 1], viewer: null, games: 20 },
  { sizes: [2, 1, 1, 5, 1, 1, 0, 1], viewer: 3, games: 20 },
])(
  "hands of $sizes seen by $viewer have the odds that brute force finds",
  ({ sizes, viewer, games }) => {
    for (let seed = 0; seed < games; seed++) {
      const random = seededRandom(seed);
      const start = startWith(sizes, random);
      const { state, log } = playedFrom(start, seed % 12, random);
      const weights = new Map(
        start.hands.flat().map((card) => [card, sizes.map(() => 0.1 + 3 * random.fraction())]),
      );
      const view = literature.view(state, viewer);
      expectBruteForce(start, view, log);
      if (seed % 2 === 1)
        expectBruteForce(start, view, log, (card, seat) => weights.get(card)![seat]);
    }
  },
);

test.each([
  { seed: 1, moves: 1, weighed: false },
  { seed: 2, moves: 3, weighed: false },
  { seed: 3, moves: 5, weighed: true },
  { seed: 4, moves: 6, weighed: false },
])(
  "five half-suits after $moves moves have the odds of a plain count",
  ({ seed, moves, weighed }) => {
    const random = seededRandom(seed);
    const start = startWith([2, 6, 6, 6, 5, 5], random);
    const { state, log } = playedFrom(start, moves, random);
    const view = literature.view(state, 0);
    const weigh = (card: string, seat: number) =>
      weighed ? 1 + ((card.charCodeAt(0) * seat) % 5) : 1;
    const odds = oddsFrom(view, log, weigh);
    const [half] = view.open;
    const cards = cardsOf("jokers", half);
    const layouts = layoutsOfFirstHalfSuit(start, view, log, weigh);
    const errors = layouts.map(({ now, chance }) =>
      Math.abs(
        odds.chanceOfClaim(
          half,
          cards.map((card) => now[card]),
        ) - chance,
      ),
    );
    expect(Math.max(...errors)).toBeLessThan(1e-12);
    for (const card of cards) {
      const chances = view.counts.map((_, seat) =>
        sum(layouts.filter(({ now }) => now[card] === seat).map(({ chance }) => chance)),
      );
      expect(odds.of(card)).toEqual(chances.map((chance) => expect.closeTo(chance, 10)));
    }
  },
);

test.each([0, 4, 14])(
  "eight players' odds after %i moves ignore a weight that a seat gives every card",
  (moves) => {
    const random = seededRandom(8);
    const { state, log } = playedFrom(literature.deal(8, JOKERS, random), moves, random);
    const view = literature.view(state, 0);
    const [plain, weighed] = [oddsFrom(view, log), oddsFrom(view, log, (_, seat) => seat + 1)];
    for (const half of view.open) {
      const truth = truthOf(state.hands, cardsOf("jokers", half));
      expect(weighed.chanceOfClaim(half, truth) / plain.chanceOfClaim(half, truth)).toBeCloseTo(
        1,
        9,
      );
    }
    const cards = state.hands.flat();
    for (const card of cards) {
      expect(weighed.of(card)).toEqual(plain.of(card).map((chance) => expect.closeTo(chance, 10)));
    }
    expect(view.counts.map((_, seat) => sum(cards.map((card) => plain.of(card)[seat])))).toEqual(
      view.counts.map((count) => expect.closeTo(count, 9)),
    );
  },
);

const SMALL = valueOf(
  literature.begin(4, DEFAULTS, {
    first: 0,
    hands: [["2S", "3S", "4S", "5S"], ["6S"], ["7S"], []],
  }),
);

test("a near certainty is not rounded to one", () => {
  const odds = oddsFrom(literature.view(SMALL, 0), [], (card, seat) =>
    card === "6S" && seat === 1 ? 1e30 : 1,
  );
  for (const chance of [odds.of("6S")[1], odds.chanceOfClaim("low-S", [0, 0, 0, 0, 1, 2])]) {
    expect(chance).toBeCloseTo(1, 12);
    expect(chance).toBeLessThan(1);
  }
});

test("a half-suit out of play has no chances", () => {
  const odds = oddsFrom(literature.view(SMALL, 0), []);
  expect(odds.of("2H")).toEqual([0, 0, 0, 0]);
  expect(odds.chanceOfClaim("low-H", [0, 0, 0, 0, 0, 0])).toBe(0);
  expect(odds.chanceTeamHolds("low-H", 0)).toBe(0);
  expect(odds.likeliestClaim("low-H", 1)).toEqual({ holders: [1, 1, 1, 1, 1, 1], chance: 0 });
});

test.each([0, -1, NaN, Infinity])("a weight of %d is refused", (weight) => {
  expect(() => oddsFrom(literature.view(SMALL, 0), [], () => weight)).toThrow("positive");
});

test("a log that no deal fits is refused", () => {
  const log: Log = [1, 2].map((of, n) => ({
    n,
    seat: 0,
    event: { kind: "ask", of, card: "6S", hit: false },
  }));
  expect(() => oddsFrom(literature.view(SMALL, 0), log)).toThrow("No deal fits");
});

const GAMES = readFileSync(
  new URL("../../../cases/literature-games.jsonl", import.meta.url),
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(GAMES)("the true deal is never ruled out in $name", ({ record }) => {
  const { steps } = valueOf(replay(record, () => literature));
  for (const { n, state } of steps) {
    // The seats take turns to look. A spectator's odds cost several times a seat's.
    for (const viewer of [n % state.hands.length, ...(n % 16 === 15 ? [null] : [])]) {
      const odds = oddsFrom(literature.view(state, viewer), steps.slice(0, n + 1));
      const halves = state.open.map((half) => ({ half, cards: cardsOf(state.options.deck, half) }));
      const ruledOut = halves.filter(
        ({ half, cards }) => !(odds.chanceOfClaim(half, truthOf(state.hands, cards)) > 0),
      );
      expect(ruledOut).toEqual([]);
      const errors = state.hands.map((hand, seat) =>
        Math.abs(sum(state.hands.flat().map((card) => odds.of(card)[seat])) - hand.length),
      );
      expect(Math.max(...errors)).toBeLessThan(1e-9);
    }
  }
});
