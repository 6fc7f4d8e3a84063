import { expect, test } from "vitest";
import { explain, hint as seaHint } from "../../../shared/games/fish-eat-fish/hint.ts";
import { fishEatFish } from "../../../shared/games/fish-eat-fish/index.ts";
import type { Start } from "../../../shared/games/fish-eat-fish/types.ts";
import { hint as fishHint } from "../../../shared/games/literature/hint.ts";
import { literature } from "../../../shared/games/literature/index.ts";
import type { Game, GameTypes, Happening, Sight } from "../../../shared/game.ts";
import type { Hint } from "../../../shared/hint.ts";
import { type Random, seededRandom } from "../../../shared/random.ts";
import type { Result } from "../../../shared/refusal.ts";
import { playOut, sightOf } from "../../../shared/self-play.ts";
import type { Voice } from "../../../shared/voice.ts";

const names = ["Ana", "Ben", "Chi", "Dev"];
const voice = { names, you: 0 };

function must<T>(result: Result<T>) {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

/** What seat 0 sees after these moves. */
function sightAfter<T extends GameTypes>(
  game: Game<T>,
  seats: number,
  start: T["start"],
  moves: [number, string][],
) {
  const { options } = game.presets[0];
  let state = must(game.begin(seats, options, start));
  const log: Happening<T>[] = [];
  for (const [seat, text] of moves) {
    const step = must(game.apply(state, seat, must(game.parse(text, options))));
    state = step.state;
    log.push({ n: log.length, seat, event: step.event });
  }
  return sightOf(game, state, 0, log);
}

/** Every hint of a whole game in which all seats do as they are told. An illegal move throws. */
function hintsOfGame<T extends GameTypes>(
  game: Game<T>,
  hint: (sight: Sight<T>, voice: Voice, random: Random) => Hint<T> | null,
  seats: number,
) {
  const hints: Hint<T>[] = [];
  const obey = (sight: Sight<T>, random: Random) => {
    const found = hint(sight, { names, you: sight.seat }, random);
    if (found) hints.push(found);
    return found?.move ?? null;
  };
  playOut(game, { choosers: Array.from({ length: seats }, () => obey), random: seededRandom(1) });
  return hints;
}

test("every hint of a whole game is legal, and has a reason in whole sentences", () => {
  for (const hints of [
    hintsOfGame(fishEatFish, seaHint, 3),
    hintsOfGame(literature, fishHint, 4),
  ]) {
    expect(hints.length).toBeGreaterThan(30);
    for (const { advice, reasons } of hints) {
      expect(reasons).not.toEqual([]);
      for (const sentence of [advice, ...reasons]) {
        expect(sentence).toMatch(/^[A-Z\d].*\.$/);
        expect(sentence).not.toMatch(/undefined|NaN|null|false/);
      }
    }
  }
});

const SEA: Start = {
  first: 0,
  stacks: {
    a1: { seat: 0, size: 2 },
    e1: { seat: 1, size: 3 },
    b5: { seat: null, size: 1 },
    e2: { seat: null, size: 1 },
    c2: { seat: null, size: 1 },
  },
  hands: [
    ["3", "octopus", "shark"],
    ["0", "1", "2", "5"],
  ],
};

test.each([
  ["a1-a4", "It gets away from Ben's stack of 3 on e1."],
  ["a1xc2", "A rival could eat it if you do not."],
  ["a1xb5", "No rival can reach you there next move."],
  ["a1xe1", "You have a shark, and they have none."],
  ["card 3", "It makes 5. Of Ben's 4 cards, it beats 2, ties with 1 and loses to 1."],
  ["card shark", "Of Ben's 4 cards, it beats 4."],
])("%s is explained by: %s", (text, reason) => {
  const { view } = sightAfter(fishEatFish, 2, SEA, text.startsWith("card") ? [[0, "a1xe1"]] : []);
  expect(explain(view, must(fishEatFish.parse(text, view.options)), voice).reasons).toContain(
    reason,
  );
});

test("a neutral fish that no rival can reach is not said to be at risk", () => {
  const { view } = sightAfter(fishEatFish, 2, SEA, []);
  const { reasons } = explain(view, { kind: "attack", from: "a1", to: "b5" }, voice);
  expect(reasons).not.toContain("A rival could eat it if you do not.");
});

test("a Fish hint calls an ask certain only once the play proves it, and a claim says who holds what", () => {
  const hands = ["9S TS JS QS", "KS 2H 3H", "AS 4H 5H", "6H 7H"].map((hand) => hand.split(" "));
  const hintAfter = (first: number, moves: [number, string][]) =>
    fishHint(sightAfter(literature, 4, { first, hands }, moves), voice, seededRandom(1));

  expect(hintAfter(0, [])?.reasons[0]).toMatch(/chance of a hit at about \d+%/);
  expect(hintAfter(1, [[1, "ask 0 AS"]])).toMatchObject({
    advice: "Ask Ben for the K♠.",
    reasons: ["The play so far proves that Ben has it, so you win it and keep the turn."],
  });
  expect(hintAfter(2, [[2, "ask 1 KS"]])).toMatchObject({
    advice: "Claim the high spades.",
    reasons: [
      "Your hand and the play so far place all six cards.",
      "You hold the 9♠, 10♠, J♠ and Q♠.",
      "Chi holds the K♠ and A♠.",
    ],
  });
});
