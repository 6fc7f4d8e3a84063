import { expect, test } from "vitest";
import { cardsOf, halfSuitOf } from "../../../../shared/games/literature/cards.ts";
import { explain } from "../../../../shared/games/literature/reasons/words.ts";
import { type Reason, reasonsFrom } from "../../../../shared/games/literature/reasons/reasons.ts";
import { game, NAMES, type Position, POSITIONS, staged } from "./positions.ts";

/** Checks all that a reason's sentence says against the hands, as they are and as they were. */
function isTrue(
  index: number,
  viewer: number | null,
  seat: number,
  card: string,
  reason: Reason,
): boolean {
  const { state, log } = POSITIONS[index];
  const hand = state.hands[seat];
  if (hand.includes(card) !== reason.held) return false;
  const handsBefore = (n: number) => POSITIONS[index - log.length + n].state.hands;
  const stillSince = (n: number) =>
    log.slice(n).every((line) => handsBefore(line.n)[seat].includes(card) === reason.held) &&
    log.slice(n).every(({ event }) => !(event.kind === "ask" && event.hit && event.card === card));

  switch (reason.kind) {
    case "own-hand":
      return seat === viewer;
    case "no-cards":
      return hand.length === 0;
    case "elsewhere":
      return reason.why.held && isTrue(index, viewer, reason.holder, card, reason.why);
    case "nobody-else":
      return state.hands.every((other, at) => at === seat || !other.includes(card));
    case "hand-known":
    case "hand-forced":
      return reason.cards.join() === hand.join();
  }
  const { seat: asker, event } = log[reason.n];
  if (event.kind !== "ask") return false;
  if (reason.kind === "last-of-half") {
    const half = cardsOf(state.options.deck, halfSuitOf(state.options.deck, event.card));
    const heldThen = half.filter((one) => handsBefore(reason.n)[seat].includes(one));
    return asker === seat && heldThen.join() === card;
  }
  if (event.card !== card) return false;
  return reason.kind === "won"
    ? asker === seat && event.of === reason.from && event.hit && stillSince(reason.n + 1)
    : (reason.kind === "asked" ? asker : event.of) === seat && stillSince(reason.n);
}

test("every reason, of every kind, is true of the real deal", () => {
  const kinds = new Set<string>();
  const untrue: object[] = [];
  for (const [index, { state, log }] of POSITIONS.entries()) {
    if (index % 5 !== 0) continue;
    for (const viewer of [null, index % state.hands.length]) {
      for (const [card, row] of reasonsFrom(game.view(state, viewer), log)) {
        for (const [seat, reason] of row.entries()) {
          if (!reason) continue;
          kinds.add(reason.kind);
          if (!isTrue(index, viewer, seat, card, reason))
            untrue.push({ index, seat, card, reason });
        }
      }
    }
  }
  expect(untrue).toEqual([]);
  expect(kinds.size).toBe(10);
});

const HANDS = ["2S 3S 9H", "4S TH JH", "5S 6S QH", "7S KH AH"];

function told({ state, log }: Position, you: number | null, seat: number, card: string) {
  const reason = reasonsFrom(game.view(state, you), log).get(card)?.[seat];
  const held = state.hands[seat].includes(card);
  return reason && explain({ seat, card, held }, reason, { names: NAMES, you });
}

// prettier-ignore
test.each([
  [[], 0, 0, "2S", "You hold the 2♠. It is in your hand."],
  [[], 0, 0, "4S", "You lack the 4♠. It is not in your hand."],
  [[], 0, 1, "2S", "Ben lacks the 2♠. It is in your hand."],
  [[], 0, 1, "4S", undefined],
  [["0 ask 1 5S"], null, 0, "5S", "Ana lacks the 5♠. Ana asked for it on move 1, so lacked it then, and it has not moved since."],
  [["0 ask 1 5S"], 0, 1, "5S", "Ben lacks the 5♠. Ben was asked for it on move 1 and did not have it. It has not moved since."],
  [["0 ask 1 4S"], 1, 0, "4S", "Ana holds the 4♠. Ana won it from you on move 1, and nobody has taken it since."],
  [["0 ask 1 5S"], 3, 2, "5S", "Chi holds the 5♠. Everyone else is known to lack it."],
  [["0 ask 1 5S", "1 ask 0 7S"], 2, 3, "7S", "Dev holds the 7♠. Everyone else is known to lack it."],
  [["0 ask 1 5S", "1 ask 2 5S", "1 ask 2 6S", "1 ask 0 7S"], 0, 1, "4S", "Ben holds the 4♠. Ben asked in this half-suit on move 2, so held one of its cards then, and it cannot have been any of the other five."],
  [["0 ask 1 4S", "0 ask 1 TH", "0 ask 1 JH"], 0, 1, "5S", "Ben lacks the 5♠. Ben has no cards."],
])("after %j, seat %s is told of seat %i and the %s", (moves, you, seat, card, words) => {
  expect(told(staged(HANDS, moves), you, seat, card)).toBe(words);
});

test("a count of a hand names its cards, and a deep certainty claims no single move", () => {
  const voice = { names: NAMES, you: 0 };
  const fact = { seat: 1, card: "5S", held: false };
  expect(explain(fact, { kind: "hand-known", held: false, cards: ["4S", "TH"] }, voice)).toBe(
    "Ben lacks the 5♠. Ben has 2 cards, known to be the 4♠ and 10♥.",
  );
  expect(explain(fact, undefined, voice)).toMatch(/^Ben lacks the 5♠\. .* in every deal that fits/);
});
