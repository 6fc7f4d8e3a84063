import { expect, test } from "vitest";
import { BOT_LEVELS } from "../../../../shared/game.ts";
import { cardsIn, cardsOf, sorted } from "../../../../shared/games/literature/cards.ts";
import { canHold, deduce } from "../../../../shared/games/literature/knowledge.ts";
import type { Move, State } from "../../../../shared/games/literature/types.ts";
import { seededRandom, shuffled, type Random } from "../../../../shared/random.ts";
import { everyNth, game, NAMES, POSITIONS, viewers, type Position } from "./positions.ts";

test("every card of an unclaimed half-suit is in exactly one hand, and no other card is", () => {
  for (const { state } of POSITIONS) {
    const { deck } = state.options;
    const claimed = Object.keys(state.won).length;
    expect(sorted(deck, state.hands.flat())).toEqual(
      state.open.flatMap((half) => cardsOf(deck, half)),
    );
    expect(state.hands.flat().length + 6 * claimed).toBe(cardsIn(deck).length);
  }
});

test("apply accepts exactly the asks and passes that legal lists, and leaves its state alone", () => {
  const passes = POSITIONS.filter(
    ({ state }) => state.turn !== null && state.hands[state.turn].length === 0,
  );
  expect(passes.length).toBeGreaterThan(0);
  for (const { state } of [...everyNth(40), ...passes]) {
    const copy = JSON.parse(JSON.stringify(state));
    const moves = [...state.hands.keys(), state.hands.length].flatMap((of): Move[] => [
      { kind: "pass", to: of },
      ...cardsIn(state.options.deck).map((card): Move => ({ kind: "ask", of, card })),
    ]);
    for (const seat of state.hands.keys()) {
      const listed = game.legal(game.view(state, seat)).map((move) => game.print(move));
      const accepted = moves.filter((move) => game.apply(state, seat, move).ok);
      expect(listed.toSorted()).toEqual(accepted.map((move) => game.print(move)).toSorted());
    }
    expect(state).toEqual(copy);
  }
});

function redealt(state: State, viewer: number | null, random: Random): State {
  const hidden = shuffled(state.hands.filter((_, seat) => seat !== viewer).flat(), random);
  const hands = state.hands.map((hand, seat) =>
    seat === viewer ? hand : sorted(state.options.deck, hidden.splice(0, hand.length)),
  );
  return { ...state, hands };
}

function received({ state, log: whole }: Position, you: number | null) {
  const view = game.view(state, you);
  const log = whole.filter((line) => game.remembers(view, line));
  const awaited = game.waitingOn(state);
  return JSON.stringify([
    view,
    log,
    awaited,
    game.scores(state),
    game.legal(view),
    awaited.map((seat) => game.task(view, seat).instruction()),
    game.summons(view, log.at(-1) ?? null, { names: NAMES, you }),
    you !== null &&
      BOT_LEVELS.map((level) => game.bot(level, { seat: you, view, log }, seededRandom(1))),
  ]);
}

test("swapping cards that a viewer cannot see changes nothing that they or their bot get", () => {
  const random = seededRandom(1);
  for (const { state, log } of everyNth(19)) {
    for (const you of viewers(state)) {
      expect(received({ state: redealt(state, you, random), log }, you)).toBe(
        received({ state, log }, you),
      );
    }
  }
});

test("the memory game keeps the asks since a seat's last move and the latest, until the end", () => {
  let forgotten = 0;
  for (const { state, log } of POSITIONS.filter(
    (one, index) => index % 5 === 0 || one.state.turn === null,
  )) {
    const latest = log.findLast(({ event }) => event.kind === "ask");
    const keepsAll = state.options.history === "full" || state.turn === null;
    for (const you of viewers(state)) {
      const own = you === null ? Infinity : log.findLastIndex(({ seat }) => seat === you);
      const due = log.filter(
        (line) => keepsAll || line.event.kind !== "ask" || line === latest || line.n > own,
      );
      const view = game.view(state, you);
      const kept = log.filter((line) => game.remembers(view, line));
      expect(kept.map(({ n }) => n).join()).toBe(due.map(({ n }) => n).join());
      forgotten += log.length - kept.length;
    }
  }
  expect(forgotten).toBeGreaterThan(0);
});

test("deduction never rules out the truth, however many early asks are forgotten", () => {
  const random = seededRandom(1);
  for (const { state, log } of everyNth(2)) {
    const untrue = viewers(state).flatMap((you) => {
      const view = game.view(state, you);
      const kept = log.filter((line) => game.remembers(view, line));
      return [kept, log.slice(random.below(log.length + 1))].flatMap((lines) => {
        const known = deduce(view, lines);
        return [
          ...state.hands.flatMap((hand, seat) =>
            hand.filter((card) => !canHold(known, seat, card)),
          ),
          ...known.clues.filter(
            ({ seat, cards }) => !cards.some((card) => state.hands[seat].includes(card)),
          ),
        ];
      });
    });
    expect(untrue).toEqual([]);
  }
});
