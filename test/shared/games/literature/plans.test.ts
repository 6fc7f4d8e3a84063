import * as v from "valibot";
import { expect, test } from "vitest";
import type { Options, Plan } from "../../../../shared/games/literature/types.ts";
import { seededRandom } from "../../../../shared/random.ts";
import {
  after,
  everyNth,
  game,
  NAMES,
  POSITIONS,
  read,
  sight,
  staged,
  type Position,
} from "./positions.ts";

const HANDS = ["2S 3S 2H", "4S 3H 4H", "5S 6S 5H", "7S 6H 7H"];
const random = seededRandom(1);
const asks = (...lines: string[]) =>
  lines.map((line) => ({ of: Number(line[0]), card: line.slice(2) }));
const LOW_SPADES = { half: "low-S", holders: [0, 0, 0, 2, 2, 0] } as const;

/** Follows a seat's plan for as long as it has moves. */
function run(start: Position, plan: Plan | null, seat = 0) {
  const played = { position: start, rest: plan, moves: [] as string[], notes: [] as string[] };
  while (played.rest) {
    const step = game.plans.follow(played.rest, sight(played.position, seat), random);
    played.rest = step.rest;
    const notes = step.dropped.map((dropped) =>
      game.plans.describeDropped(dropped, { names: NAMES, you: seat }),
    );
    if (notes.length > 0) played.notes.push(notes.join(" "));
    if (!step.move) break;
    played.moves.push(game.print(step.move));
    played.position = after(played.position, seat, step.move);
  }
  return played;
}

test("a plan makes its asks in order, then its claim", () => {
  expect(run(staged(HANDS), { asks: asks("1 4S", "3 7S"), claim: LOW_SPADES })).toMatchObject({
    moves: ["ask 1 4S", "ask 3 7S", "claim low-S 0 0 0 2 2 0"],
    rest: null,
    notes: [],
  });
});

test("a miss drops the claim, and the other asks wait for the next turn", () => {
  const first = run(staged(HANDS), { asks: asks("3 4S", "3 7S"), claim: LOW_SPADES });
  expect(first.notes).toEqual([
    "Dropped your claim of the low spades: your ask for the 4♠ missed.",
  ]);
  expect(first.rest).toEqual({ asks: asks("3 7S") });
  expect(run(after(first.position, 3, read("ask 0 5H")), first.rest).moves).toEqual(["ask 3 7S"]);
});

test("an ask that has become illegal is skipped with a word", () => {
  const { moves, notes } = run(staged(HANDS), { asks: asks("1 4S", "3 4S", "3 7S") });
  expect(moves).toEqual(["ask 1 4S", "ask 3 7S"]);
  expect(notes).toEqual(["Skipped asking Dev for the 4♠: you hold it."]);
});

const shown = (options?: Partial<Options>) => staged(HANDS, ["0 ask 1 5S", "1 ask 0 6S"], options);

test("a sure miss is skipped, unless it is a signal", () => {
  expect(run(shown(), { asks: asks("1 5S") })).toMatchObject({
    moves: [],
    notes: ["Skipped asking Ben for the 5♠: it was sure to miss."],
  });
  expect(run(shown(), { asks: [{ of: 1, card: "5S", signal: true }] }).moves).toEqual(["ask 1 5S"]);
});

test("in the memory game a plan deduces nothing", () => {
  const plan = { takeKnown: true, asks: asks("1 6S") };
  expect(run(shown({ history: "recent" }), plan).moves).toEqual(["ask 1 6S"]);
});

test("without a notebook a plan does not point out a sure miss", () => {
  expect(run(shown({ notebook: false }), { asks: asks("1 5S") }).moves).toEqual(["ask 1 5S"]);
});

test("a standing instruction takes only the cards that are certain, and stays", () => {
  const robbed = staged(HANDS, ["0 ask 1 5S", "1 ask 0 2S", "1 ask 0 5H"]);
  expect(run(robbed, { takeKnown: true })).toMatchObject({
    moves: ["ask 1 2S"],
    rest: { takeKnown: true },
  });
});

test("a claim that cannot be right is never made", () => {
  const exposed = staged(HANDS, ["0 ask 1 3H", "0 ask 1 7S", "1 ask 0 5S"]);
  const claim = { half: "low-S", holders: [0, 0, 2, 2, 2, 2] } as const;
  expect(run(exposed, { claim })).toMatchObject({
    moves: [],
    notes: ["Dropped your claim of the low spades: it can no longer be right."],
  });
});

test("a plan waits for its owner's turn", () => {
  const plan = { asks: asks("0 2S") };
  expect(run(staged(HANDS), plan, 1)).toMatchObject({ moves: [], rest: plan });
});

const EMPTIED = ["", "2S", "3S", "4S 5S", "6S", "7S"];

test("a plan passes only for an empty hand, and only to a seat with cards", () => {
  expect(run(staged(EMPTIED), { passTo: 4 }).moves).toEqual(["pass 4"]);
  expect(run(staged(HANDS), { passTo: 2 })).toMatchObject({ moves: [], rest: { passTo: 2 } });
  expect(run(staged(["", "2S", "3S", "4S 5S", "", "6S 7S"]), { passTo: 4 }).notes).toEqual([
    "Dropped your pass to Eli, who has no cards.",
  ]);
});

test.each<[Plan, Partial<Options>, string]>([
  [{ asks: asks("2 4S") }, {}, "not-an-opponent"],
  [{ asks: asks("1 8S") }, {}, "bad-notation"],
  [{ asks: asks("1 2S") }, {}, "card-held"],
  [{ passTo: 0 }, {}, "not-a-teammate"],
  [{ claim: LOW_SPADES }, {}, "bad-plan"],
  [{ claim: { ...LOW_SPADES, half: "eights" } }, {}, "already-claimed"],
  [{ takeKnown: true }, { notebook: false }, "bad-plan"],
])("a senseless plan is refused: %j", (plan, options, code) => {
  expect(game.plans.objection(plan, game.view(staged(HANDS, [], options).state, 0))).toMatchObject({
    code,
  });
});

test("a plan is bounded and has no unknown fields", () => {
  expect(v.is(game.plans.schema, { asks: asks(...Array(13).fill("1 4S")) })).toBe(false);
  expect(v.is(game.plans.schema, { bot: "medium" })).toBe(false);
});

test("a suggested plan is accepted, and makes only legal moves however stale it is", () => {
  let made = 0;
  for (const position of everyNth(7)) {
    const later = POSITIONS[POSITIONS.indexOf(position) + 15];
    const seat = later?.state.turn;
    if (!later || seat === null || later.log.length !== position.log.length + 15) continue;
    const plan = game.plans.suggest(sight(position, seat), random);
    if (!plan) continue;
    expect(
      game.plans.objection(v.parse(game.plans.schema, plan), game.view(position.state, seat)),
    ).toBeUndefined();
    made += run(later, plan, seat).moves.length;
  }
  expect(made).toBeGreaterThan(100);
});

const forcedIn = (hands: string[], options?: Partial<Options>) => {
  const move = game.forced(game.view(staged(hands, [], options).state, null), 0);
  return move && game.print(move);
};

test("a pass is forced when one seat can take it and no chance to claim is lost", () => {
  const hands = ["", "2S 3S", "4S 5S", "6S 7S"];
  expect(forcedIn(hands)).toBe("pass 2");
  expect(forcedIn(hands, { claims: "own-turn" })).toBeNull();
  expect(forcedIn(EMPTIED)).toBeNull();
});

test("a claim is forced only when one seat holds every card left", () => {
  expect(forcedIn(["2S 3S 4S 5S 6S 7S", "", "", ""])).toBe("claim low-S 0 0 0 0 0 0");
  expect(forcedIn(["2S 3S 4S 5S 6S", "", "7S", ""])).toBeNull();
});
