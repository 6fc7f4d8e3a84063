import * as v from "valibot";
import { expect, test } from "vitest";
import { standingOf } from "../../../../shared/record/replay.ts";
import {
  anyMove,
  bot,
  forRandomGames,
  game,
  played,
  transitions,
  valueOf,
} from "./random-games.ts";

const CIRCLES = ["a", "b", "c", "d", "e"].flatMap((file) =>
  [1, 2, 3, 4, 5].map((rank) => file + rank),
);
const NOTATIONS = [
  ...["0", "1", "2", "3", "4", "5", "shark", "octopus"].map((card) => `card ${card}`),
  ...CIRCLES.map((circle) => `place ${circle}`),
  ...CIRCLES.flatMap((from) =>
    CIRCLES.filter((to) => to !== from).flatMap((to) => [`${from}-${to}`, `${from}x${to}`]),
  ),
];
const MOVES = NOTATIONS.map((text) => valueOf(game.parse(text, game.presets[0].options)));

const Stack = v.object({ seat: v.nullable(v.number()), size: v.number() });
const Position = v.object({ stacks: v.record(v.string(), Stack) });
const stacksIn = (state: object) => v.parse(Position, game.position(state)).stacks;

function fishIn(state: object) {
  const neutral = Object.values(stacksIn(state)).filter(({ seat }) => seat === null);
  return game.scores(state).reduce((sum, score) => sum + score, neutral.length);
}

/** Works the contest out from the rule book, apart from the code under test. */
function lostInTie(state: object, attack: string, cards: Map<number | null, string>) {
  const sides = attack.split("x").map((circle) => stacksIn(state)[circle]);
  const [first, second] = sides.map(({ seat, size }) => {
    const card = cards.get(seat);
    if (card === "octopus") return NaN;
    return card === "shark" ? Infinity : Number(card) + size;
  });
  return first === second ? sides[0].size + sides[1].size : 0;
}

test("the sea starts with 25 fish, and only a tie takes any out of the game", () => {
  let allLost = 0;
  forRandomGames(30, (replayed) => {
    const cards = new Map<number | null, string>();
    let fish = CIRCLES.length;
    let attack = "";
    for (const { before, state, seat, move } of transitions(replayed)) {
      const [word, card] = game.print(move).split(" ");
      if (word === "place") continue;
      if (word === "card") cards.set(seat, card);
      else attack = word;
      if (cards.size === 2) {
        fish -= lostInTie(before, attack, cards);
        cards.clear();
      }
      expect(fishIn(state)).toBe(fish);
    }
    allLost += CIRCLES.length - fish;
  });
  expect(allLost).toBeGreaterThan(0);
});

test("apply accepts exactly the moves that legal lists, and only from awaited seats", () => {
  forRandomGames(3, ({ opening, steps, record }) => {
    for (const [n, { state }] of [opening, ...steps].entries()) {
      for (let seat = 0; seat < record.seats; seat++) {
        const listed = game.legal(game.view(state, seat)).map((move) => game.print(move));
        const isAwaited = game.waitingOn(state).includes(seat);
        expect(listed.length > 0).toBe(isAwaited);
        // Trying every notation is dear, and a seat that is not awaited refuses them all alike.
        if (!isAwaited && n % 11 !== 0) continue;
        const accepted = NOTATIONS.filter((_, index) => game.apply(state, seat, MOVES[index]).ok);
        expect(listed.toSorted()).toEqual(accepted.toSorted());
      }
      expect(game.legal(game.view(state, null))).toEqual([]);
    }
  });
});

test("every game ends by its rules, with a winner", () => {
  forRandomGames(50, (replayed) => {
    expect(replayed.record.end).toBeUndefined();
    expect(standingOf(replayed).winners).not.toEqual([]);
  });
});

test("apply leaves its state alone, and plays the same from a copy made through JSON", () => {
  forRandomGames(5, (replayed) => {
    for (const { before, seat, move, state, event } of transitions(replayed)) {
      const copy = JSON.parse(JSON.stringify(before));
      expect(valueOf(game.apply(copy, seat, move))).toEqual({ state, event });
      expect(copy).toEqual(before);
    }
  });
});

test("which card lies face down changes nothing that anyone else receives", () => {
  let contests = 0;
  forRandomGames(10, (replayed) => {
    const names = ["Ana", "Ben", "Chi", "Dev", "Eli"].slice(0, replayed.record.seats);
    for (const { before, n, seat } of transitions(replayed)) {
      if (game.waitingOn(before).length < 2) continue;
      contests++;
      const others = [null, ...names.keys()].filter((viewer) => viewer !== seat);
      const received = game.legal(game.view(before, seat)).map((card) => {
        const { state, event } = valueOf(game.apply(before, seat, card));
        const happening = { n, seat, event };
        const awaited = game.waitingOn(state);
        const told = others.map((you) => {
          const view = game.view(state, you);
          const summons = you === awaited[0] && game.summons(view, happening, { names, you });
          return [
            view,
            summons,
            game.describe(happening, { names, you }),
            game.task(view, awaited[0]).instruction(),
          ];
        });
        return JSON.stringify([event, awaited, game.scores(state), told]);
      });
      expect(new Set(received).size).toBe(1);
    }
  });
  expect(contests).toBeGreaterThan(100);
});

test("every move prints as it was read", () => {
  expect(MOVES.map((move) => game.print(move))).toEqual(NOTATIONS);
});

test("bots finish their games with legal moves alone", () => {
  forRandomGames(5, ({ record }) => expect(record.end).toBeUndefined(), bot);
});

test("the bot beats random play in at least four games of five", () => {
  const won = Array.from({ length: 40 }, (_, seed) => {
    const seat = seed % 2;
    const { winners } = standingOf(played(seat === 0 ? [bot, anyMove] : [anyMove, bot], seed));
    return winners.length === 1 && winners[0] === seat;
  });
  expect(won.filter(Boolean).length).toBeGreaterThanOrEqual(32);
});
