import { expect, test } from "vitest";
import { BOT_LEVELS } from "../../../../shared/game.ts";
import { botChooser, playOut } from "../../../../shared/self-play.ts";
import { deduce, holderOf } from "../../../../shared/games/literature/knowledge.ts";
import { pick, seededRandom, shuffled } from "../../../../shared/random.ts";
import { after, everyNth, game, read, sight, staged, type Position } from "./positions.ts";

const HANDS = ["2S 9H 2C", "3S 4S TH 3C", "5S JH QH 4C 5C", "6S 7S KH AH 6C 7C"];
const choice = (position: Position, seat: number) =>
  game.bot("medium", sight(position, seat), seededRandom(1));

function watched({ state, log }: Position) {
  return deduce(game.view(state, null), log);
}

test("an ask shows a spectator that the asker holds another card of the half-suit", () => {
  expect(watched(staged(HANDS, ["0 ask 1 7S"])).clues).toEqual([
    { seat: 0, cards: ["2S", "3S", "4S", "5S", "6S"] },
  ]);
});

test("a hand of one card that has asked in a half-suit can hold nothing else", () => {
  const position = staged(
    ["2S", "3S 4S 5S 6S 7S TH", "9H", "JH QH KH AH"],
    ["0 ask 3 3S", "3 ask 2 TH"],
  );
  expect(holderOf(watched(position), "TH")).toBe(1);
});

test("the bot takes a certain hit", () => {
  expect(
    choice(staged(HANDS, ["0 ask 1 7S", "1 ask 0 2C", "1 ask 2 4C", "1 ask 2 6C"]), 2),
  ).toMatchObject({
    of: 1,
    card: expect.stringMatching(/^[24]C$/),
  });
});

test("the bot claims out of turn only when it is certain and the table allows it", () => {
  const hands = ["9H TH JH", "2S 3S 4S 5S 6S 7S", "QH KH", "AH"];
  expect(choice(staged(hands), 1)).toEqual(read("claim low-S 1 1 1 1 1 1"));
  expect(choice(staged(hands), 3)).toBeNull();
  expect(choice(staged(hands, [], { claims: "own-turn" }), 1)).toBeNull();
});

test("a bot without cards passes to a teammate", () => {
  expect(choice(staged(["", "2S 3S", "4S 5S", "6S 7S"]), 0)).toEqual(read("pass 2"));
});

for (const level of BOT_LEVELS) {
  test.each(["full", "recent"] as const)(
    `the ${level} bot ends a deadlock in which nobody else claims, with %s history`,
    (history) => {
      const random = seededRandom(1);
      let position = staged(["2S 3S", "2H 3H", "4S 5S", "4H 5H", "6S 7S", "6H 7H"], [], {
        history,
      });
      while (position.state.open.length === 2 && position.log.length < 300) {
        const [seat] = game.waitingOn(position.state);
        const seen = sight(position, seat);
        const move = seat === 0 ? game.bot(level, seen, random) : null;
        position = after(position, seat, move ?? pick(game.legal(seen.view), random));
      }
      expect(position.log.at(-1)).toMatchObject({ seat: 0, event: { kind: "claim" } });
    },
  );
}

/** The same table, with the cards that a seat cannot see dealt afresh among the others. */
function redealt({ state, log }: Position, seat: number): Position {
  const unseen = shuffled(state.hands.toSpliced(seat, 1).flat(), seededRandom(log.length));
  const hands = state.hands.map((hand, one) =>
    one === seat ? hand : unseen.splice(0, hand.length),
  );
  return { state: { ...state, hands }, log };
}

test.each(BOT_LEVELS)("no choice of the %s bot changes with a card that it cannot see", (level) => {
  let changed = 0;
  for (const position of everyNth(17)) {
    for (const seat of position.state.hands.keys()) {
      const other = redealt(position, seat);
      if (String(other.state.hands) !== String(position.state.hands)) changed++;
      expect(game.bot(level, sight(other, seat), seededRandom(1))).toEqual(
        game.bot(level, sight(position, seat), seededRandom(1)),
      );
    }
  }
  expect(changed).toBeGreaterThan(100);
});

test("a table of easy bots does not ask in circles", () => {
  const choosers = Array.from({ length: 6 }, () => botChooser(game, "easy"));
  for (const seed of [1, 2, 3, 4, 5])
    expect(playOut(game, { choosers, random: seededRandom(seed) }).log.length).toBeLessThan(130);
});
