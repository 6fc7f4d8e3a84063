import * as v from "valibot";
import { expect, test } from "vitest";
import { fishEatFish as game } from "../../../../shared/games/fish-eat-fish/index.ts";
import { DEFAULTS } from "../../../../shared/games/fish-eat-fish/options.ts";
import { imagine } from "../../../../shared/games/fish-eat-fish/plans/plan.ts";
import type { Plan, Start, State } from "../../../../shared/games/fish-eat-fish/types.ts";
import { seededRandom } from "../../../../shared/random.ts";
import { valueOf } from "./random-games.ts";

const [mine, theirs, neutral] = [0, 1, null].map((seat) => ({ seat, size: 1 }));
const SEA = { a1: mine, e1: mine, a2: neutral, b1: theirs, b2: neutral, e5: theirs };
const names = ["Ana", "Ben", "Chi", "Dev"];

const table = (start: Partial<Start> = {}, options = DEFAULTS) =>
  valueOf(game.begin(2, options, { first: 0, stacks: SEA, ...start }));

const after = (state: State, seat: number, move: string) =>
  valueOf(game.apply(state, seat, valueOf(game.parse(move, DEFAULTS)))).state;

function follow(plan: Plan | null, state: State, seat = 0) {
  const sight = { seat, view: game.view(state, seat), log: [] };
  const step = game.plans.follow(plan ?? {}, sight, seededRandom(1));
  const notes = step.dropped.map((dropped) =>
    game.plans.describeDropped(JSON.parse(JSON.stringify(dropped)), { names, you: seat }),
  );
  return { ...step, move: step.move && game.print(step.move), dropped: notes.join(" ") || null };
}

test("placing is done for a player only on their turn, and only if they asked", () => {
  const placing = table({ stacks: undefined });
  expect(follow({ place: true }, placing).move).toMatch(/^place /);
  expect(follow({ place: true }, placing, 1)).toMatchObject({ move: null, rest: { place: true } });
  expect(follow({ defend: ["3"] }, placing).move).toBeNull();
  expect(follow({ place: true }, table())).toEqual({ move: null, rest: null, dropped: null });
});

test("a fish goes on the first planned circle that is free, before the rest are placed", () => {
  const placing = after(table({ stacks: undefined, first: 1 }), 1, "place c3");
  expect(follow({ places: ["c3", "a1", "e5"], place: true }, placing)).toEqual({
    move: "place a1",
    rest: { places: ["e5"], place: true },
    dropped: "Your fish was not placed on c3: it is taken, or beside your own.",
  });
  expect(follow({ places: ["c3"] }, placing)).toMatchObject({ move: null, rest: null });
  expect(follow({ places: ["c3"] }, table()).rest).toBeNull();
});

test("a turn plays the first move that works, says what it skipped, and keeps the rest", () => {
  const moves = [{ move: "c3-c4" }, { move: "a1-a3" }, { move: "a1xa2" }, { move: "e1-e2" }];
  expect(follow({ moves }, table())).toEqual({
    move: "a1xa2",
    rest: { moves: [{ move: "e1-e2" }] },
    dropped:
      "Skipped your slide to c4. You have no stack on c3. Skipped your slide to a3. It is out of reach.",
  });
});

test("a planned attack is followed by its card, and never by a card meant for defence", () => {
  const contest = after(table(), 0, "a1xb1");
  const armed = follow({ moves: [{ move: "a1xb1", card: "5" }], defend: ["0"] }, table());
  expect(follow(armed.rest, contest)).toMatchObject({ move: "card 5", rest: { defend: ["0"] } });
  const unarmed = follow({ moves: [{ move: "a1xb1" }], defend: ["0"] }, table());
  expect([unarmed.move, follow(unarmed.rest, contest).move]).toEqual(["a1xb1", null]);
});

test.each([
  ["a neutral that is now a rival", "a1xa2", { a2: theirs }, "attack on a2. Ben's stack of 1"],
  [
    "a stack that has grown",
    "a1xb1",
    { b1: { seat: 1, size: 2 } },
    "attack on b1. Ben's stack of 2",
  ],
  ["a stack with a new owner", "a1xb1", { b1: mine }, "attack on b1. Your stack of 1"],
  ["a circle that has filled", "e1-e2", { e2: theirs }, "slide to e2. Ben's stack of 1"],
])("a move is not played on %s", (_, move, change, reason) => {
  const { rest } = follow({ moves: [{ move }] }, table({ first: 1 }));
  expect(follow(rest, table({ stacks: { ...SEA, ...change } }))).toEqual({
    move: null,
    rest: null,
    dropped: `Skipped your ${reason} is there now.`,
  });
});

test("an attack whose card has been spent is dropped", () => {
  const step = follow({ moves: [{ move: "a1xb1", card: "5" }] }, table({ hands: [["1"], ["1"]] }));
  expect(step).toMatchObject({
    move: null,
    dropped: "Skipped your attack on b1. You have no 5 left.",
  });
});

test("a planned slide neither ends the game nor dodges a compulsory attack", () => {
  const plan = { moves: [{ move: "e1-e2" }] };
  expect(follow(plan, { ...table(), slides: 9 }).dropped).toContain("would end the game");
  expect(follow(plan, table({}, { ...DEFAULTS, mustAttack: true })).dropped).toContain(
    "must attack",
  );
});

test("each attack is met with the next card that is still in hand", () => {
  const attacked = after(table({ first: 1, hands: [["1", "2"], ["1"]] }), 1, "b1xa1");
  expect(follow({ defend: ["shark", "2", "1"] }, attacked)).toEqual({
    move: "card 2",
    rest: { defend: ["1"] },
    dropped: "You had no shark left to defend with.",
  });
  expect(follow({ defend: ["1"] }, after(attacked, 0, "card 2")).move).toBeNull();
});

test.each<[Plan, string]>([
  [{ moves: [{ move: "card 3" }] }, "bad-notation"],
  [{ moves: [{ move: "a1xc3" }] }, "out-of-reach"],
  [{ moves: [{ move: "e1-e2", card: "1" }] }, "wrong-phase"],
  [{ attack: "1" }, "wrong-phase"],
  [{ defend: ["shark"] }, "card-not-held"],
])("%j is refused as it is saved", (plan, code) => {
  const view = game.view(table({ hands: [["1"], ["1"]] }), 0);
  expect(game.plans.objection(plan, view)).toMatchObject({ code });
});

test("a plan is bounded and has no unknown parts", () => {
  const long = { moves: Array.from({ length: 9 }, () => ({ move: "a1-a2" })) };
  const plans = [{ defend: ["3"] }, long, { bot: true }, { defend: ["6"] }];
  expect(plans.map((plan) => v.is(game.plans.schema, plan))).toEqual([true, false, false, false]);
});

test("later moves are planned on the sea that the earlier ones would leave", () => {
  const { stacks } = imagine(game.view(table(), 0), [{ move: "a1xa2" }, { move: "a2xb2" }]);
  expect(stacks).toEqual({ e1: mine, b1: theirs, b2: { seat: 0, size: 3 }, e5: theirs });
});

test("a spectator can tell that one distinct card, or one legal move, is forced", () => {
  const contest = after(
    table({
      hands: [
        ["2", "2"],
        ["1", "2"],
      ],
    }),
    0,
    "a1xb1",
  );
  const forced = (state: State, seat: number) => game.forced(game.view(state, null), seat);
  expect([forced(contest, 0), forced(contest, 1)]).toEqual([{ kind: "card", card: "2" }, null]);
  const cornered = table({ stacks: { a1: mine, b1: theirs } }, { ...DEFAULTS, mustAttack: true });
  expect(forced(cornered, 0)).toEqual({ kind: "attack", from: "a1", to: "b1" });
  expect([forced(cornered, 1), forced(table(), 0)]).toEqual([null, null]);
});

test.each([2, 4])(
  "at %i seats, suggested plans can be saved and play only legal moves",
  (seats) => {
    const random = seededRandom(seats);
    let state = valueOf(game.begin(seats, DEFAULTS, { first: 0 }));
    const plans: (Plan | null)[] = [];
    let planned = 0;
    for (let [seat] = game.waitingOn(state); seat !== undefined; [seat] = game.waitingOn(state)) {
      const step = follow(plans[seat], state, seat);
      const own = game.bot("medium", { seat, view: game.view(state, seat), log: [] }, random);
      state = after(state, seat, step.move ?? (own ? game.print(own) : ""));
      const view = game.view(state, seat);
      plans[seat] = step.move ? step.rest : game.plans.suggest({ seat, view, log: [] }, random);
      if (step.move) planned++;
      else
        expect(
          game.plans.objection(v.parse(game.plans.schema, plans[seat] ?? {}), view),
        ).toBeUndefined();
    }
    expect(planned).toBeGreaterThan(seats * 5);
  },
);

const spare = { move: "e1-e2", fallback: true };

test("a fallback is played only if the move before it cannot be", () => {
  const later = { move: "e1-d1" };
  expect(follow({ moves: [{ move: "a1xa2" }, spare, later] }, table())).toEqual({
    move: "a1xa2",
    rest: { moves: [later] },
    dropped: null,
  });
  expect(follow({ moves: [{ move: "c3-c4" }, spare, spare, later] }, table())).toMatchObject({
    move: "e1-e2",
    rest: { moves: [later] },
  });
});

test("later moves are planned as if no fallback were played", () => {
  const { stacks } = imagine(game.view(table(), 0), [{ move: "a1xa2" }, spare]);
  expect([stacks.e1, stacks.e2]).toEqual([mine, undefined]);
});

const withFive = { move: "a1xb1", card: "5" } as const;

test.each<[Plan, string | undefined]>([
  [{ moves: [withFive, withFive] }, "card-not-held"],
  [{ moves: [withFive], defend: ["5"] }, "card-not-held"],
  [{ defend: ["2", "2", "2"] }, "card-not-held"],
  [{ defend: ["2", "2"] }, undefined],
  [{ moves: [withFive, { ...withFive, fallback: true }] }, undefined],
  [{ moves: [{ move: "a1xa2", card: "5" }], defend: ["5"] }, undefined],
])("a card is planned for one contest only: %j", (plan, code) => {
  expect(game.plans.objection(plan, game.view(table(), 0))?.code).toBe(code);
});

test.each<[Plan, boolean]>([
  [{ moves: [{ move: "c3-c4" }, { move: "a1xa2" }] }, true],
  [{ moves: [withFive] }, true],
  [{ moves: [{ move: "a1xb1" }] }, false],
  [{ moves: [{ move: "c3-c4" }] }, false],
  [{ defend: ["5"] }, false],
])("whether %j will play the next turn: %s", (plan, plays) => {
  const state = table({ first: 1 });
  const sight = { seat: 0, view: game.view(state, 0), log: [] };
  expect(game.plans.forecast(follow(plan, state).rest, sight).plays).toBe(plays);
});
