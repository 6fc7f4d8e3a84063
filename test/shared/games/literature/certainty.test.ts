import { expect, test } from "vitest";
import { cardsOf } from "../../../../shared/games/literature/cards.ts";
import { canHold, deduce } from "../../../../shared/games/literature/knowledge.ts";
import { oddsFrom } from "../../../../shared/games/literature/odds/index.ts";
import type { Plan } from "../../../../shared/games/literature/types.ts";
import { pick, seededRandom, shuffled } from "../../../../shared/random.ts";
import { after, game, sight, staged, type Position } from "./positions.ts";

const random = seededRandom(11);

function moveOf(plan: Plan, position: Position, you: number) {
  return game.plans.follow(plan, sight(position, you), random).move;
}

test("a planned ask is skipped when the cards in doubt are all promised to others", () => {
  const hands = ["2C 3C 4C 5C 2H", "6C 3H", "4H 2S 3S", "7C 5H", "6H 4S 5S", "7H 6S 7S"];
  const asks = ["0 ask 1 4H", "1 ask 2 2C", "2 ask 3 7H", "3 ask 0 3H", "0 ask 3 4H"];
  const position = staged(hands, [...asks, "3 ask 2 3C", "2 ask 1 2H", "1 ask 0 5H"]);
  expect(position.state.turn).toBe(0);
  expect(moveOf({ asks: [{ of: 5, card: "6C" }] }, position, 0)).toBeNull();
  expect(moveOf({ asks: [{ of: 3, card: "6C" }] }, position, 0)).not.toBeNull();
});

/** Small hands and aimless asks, where clues and the sizes of hands bear on each other most. */
function* crowdedPositions(seats: number, halves: number): Generator<[Position, number]> {
  const suits = (["low-C", "low-H", "low-S", "low-D"] as const).slice(0, halves);
  const cards = shuffled(
    suits.flatMap((half) => cardsOf("no-8s", half)),
    random,
  );
  let position = staged(
    Array.from({ length: seats }, (_, seat) =>
      cards.filter((__, index) => index % seats === seat).join(" "),
    ),
  );
  for (let made = 0; made < 24 && position.state.turn !== null; made++) {
    const { turn } = position.state;
    const moves = game.legal(game.view(position.state, turn));
    if (moves.length === 0) return;
    yield [position, turn];
    position = after(position, turn, pick(moves, random));
  }
}

test.each([
  [6, 2],
  [6, 3],
  [8, 3],
])(
  "at %i seats and %i half-suits, plans and the notebook agree on every certainty",
  (seats, halves) => {
    let subtle = 0;
    for (let deal = 0; deal < 10; deal++) {
      for (const [position, seat] of crowdedPositions(seats, halves)) {
        const seen = sight(position, seat);
        const { view, log } = seen;
        const notebook = oddsFrom(view, log);
        // Counted without the source that plans and the notebook share, so that both cannot be wrong.
        const plain = deduce(view, log);
        const counted = oddsFrom(view, log, undefined, plain);
        for (const card of plain.places.keys())
          expect(notebook.of(card).map(Boolean)).toEqual(counted.of(card).map(Boolean));

        const asks = game.legal(view).filter((move) => move.kind === "ask");
        const hopeful = asks.filter(({ of, card }) => notebook.of(card)[of] > 0);
        const played = asks.filter(({ of, card }) =>
          moveOf({ asks: [{ of, card }] }, position, seat),
        );
        expect(played).toEqual(hopeful);
        subtle += asks.filter(({ of, card }) => canHold(plain, of, card)).length - hopeful.length;

        const ticked = asks.find(({ of, card }) => notebook.of(card)[of] === 1);
        expect(moveOf({ takeKnown: true }, position, seat)).toEqual(ticked ?? null);

        const team = seat % 2 === 0 ? 0 : 1;
        const sure = view.open.find((half) => notebook.likeliestClaim(half, team).chance === 1);
        expect(game.plans.standing?.move(seen)).toEqual(
          sure
            ? { kind: "claim", half: sure, holders: notebook.likeliestClaim(sure, team).holders }
            : null,
        );

        for (const half of view.open) {
          const holders = cardsOf("no-8s", half).map((card) => {
            const possible = [...view.counts.keys()].filter((one) => notebook.of(card)[one] > 0);
            return pick(possible, random);
          });
          const made = moveOf({ claim: { half, holders } }, position, seat) !== null;
          expect(made).toBe(counted.chanceOfClaim(half, holders) > 0);
        }
      }
    }
    expect(subtle).toBeGreaterThan(0);
  },
);
