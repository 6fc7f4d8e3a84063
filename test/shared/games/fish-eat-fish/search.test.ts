import * as fc from "fast-check";
import { expect, test } from "vitest";
import { afterCards, matrixOf } from "../../../../shared/games/fish-eat-fish/bots/contest.ts";
import { equilibrium } from "../../../../shared/games/fish-eat-fish/bots/equilibrium.ts";
import {
  judge,
  networkOf,
  OUTPUT,
  UNITS,
} from "../../../../shared/games/fish-eat-fish/bots/network.ts";
import {
  afterMove,
  ownerOf,
  pathsOf,
  positionOf,
} from "../../../../shared/games/fish-eat-fish/bots/position.ts";
import { CROWD } from "../../../../shared/games/fish-eat-fish/bots/weights/crowd.ts";
import { DUEL } from "../../../../shared/games/fish-eat-fish/bots/weights/duel.ts";
import { CARDS } from "../../../../shared/games/fish-eat-fish/cards.ts";
import { CIRCLES } from "../../../../shared/games/fish-eat-fish/sea.ts";
import { forRandomGames, game, transitions } from "./random-games.ts";

const positionIn = (state) => positionOf(game.view(state, null));
const pathOf = ({ from, to }) => ({ from: CIRCLES.indexOf(from), to: CIRCLES.indexOf(to) });
const byCircles = (a, b) => a.from - b.from || a.to - b.to;
const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
/** A free circle's size means nothing. */
const tidy = (position) => ({
  ...position,
  sizes: position.sizes.map((size, circle) => (ownerOf(position, circle) < 0 ? 1 : size)),
});

test("the search's own rules agree with the game's, move for move", () => {
  forRandomGames(6, (replayed) => {
    for (const { before, state, seat, event } of transitions(replayed)) {
      const position = positionIn(before);
      if (before.phase.kind === "moving") {
        const legal = game.legal(game.view(before, seat)).map(pathOf);
        expect(pathsOf(position, seat).toSorted(byCircles)).toEqual(legal.toSorted(byCircles));
      }
      if (!["slide", "eat", "reveal"].includes(event.kind)) continue;
      const after =
        event.kind === "reveal"
          ? afterCards(
              position,
              pathOf(event),
              event.cards.map((card) => CARDS.indexOf(card)),
            )
          : afterMove(position, pathOf(event));
      expect(tidy(after)).toEqual(positionIn(state));
    }
  });
});

test("each cell of a contest's matrix is the judgement of the position that it leads to", () => {
  const network = networkOf(CROWD);
  forRandomGames(1, (replayed) => {
    for (const { state, event } of transitions(replayed)) {
      if (event.kind !== "attack") continue;
      const [position, path] = [positionIn(state), pathOf(event)];
      const { cards, cells } = matrixOf(network, position, path);
      const judged = cards[0].flatMap((attack) =>
        cards[1].flatMap((defence) =>
          judge(network, afterCards(position, path, [attack, defence])),
        ),
      );
      expect(cells.flat(2)).toEqual(judged.map((chance) => expect.closeTo(chance, 9)));
    }
  });
});

test("the stored weights fit the network", () => {
  expect([DUEL.length, CROWD.length]).toEqual([OUTPUT + UNITS, OUTPUT + UNITS]);
});

test("no choice does better against an equilibrium than its value", () => {
  const side = fc.integer({ min: 1, max: 8 });
  const matrices = fc.tuple(side, side, fc.constantFrom(1, 1000)).chain(([height, width, max]) => {
    const row = fc.array(
      fc.integer({ min: -max, max }).map((gain) => gain / max),
      { minLength: width, maxLength: width },
    );
    return fc.array(row, { minLength: height, maxLength: height });
  });
  fc.assert(
    fc.property(matrices, (gains) => {
      const [rows, columns] = equilibrium(gains);
      const ceiling = Math.max(...gains.map((row) => dot(row, columns)));
      const floor = Math.min(
        ...columns.map((_, at) =>
          dot(
            rows,
            gains.map((row) => row[at]),
          ),
        ),
      );
      expect(ceiling).toBeCloseTo(floor, 4);
      for (const mix of [rows, columns]) expect(mix.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
