import { expect, test } from "vitest";
import { fishEatFish as game } from "../../shared/games/fish-eat-fish/index.ts";
import { DEFAULTS } from "../../shared/games/fish-eat-fish/options.ts";
import type { Plan, Start } from "../../shared/games/fish-eat-fish/types.ts";
import { carriedOver } from "../../web/games/fish-eat-fish/draft.ts";
import { ghostsOf, threatened } from "../../web/games/fish-eat-fish/plans/marks.ts";
import { partsOf } from "../../web/games/fish-eat-fish/plans/words.ts";
import {
  offerFor,
  stackFor,
  stillPossible,
  withCard,
  withMove,
  withoutMove,
  withPlace,
} from "../../web/games/fish-eat-fish/plans/queue.ts";
import { valueOf } from "../shared/games/fish-eat-fish/random-games.ts";

const [mine, theirs, neutral] = [0, 1, null].map((seat) => ({ seat, size: 1 }));
const stacks = { a1: mine, e4: mine, a2: neutral, b1: theirs, c3: neutral };
const viewOf = (start: Partial<Start> = {}) =>
  game.view(valueOf(game.begin(2, DEFAULTS, { first: 1, stacks, ...start })), 0);
const view = viewOf();
const meal: Plan = { moves: [{ move: "a1xa2", target: neutral }] };
const attack: Plan = { moves: [{ move: "a1xb1", target: theirs }] };

test("a later move begins where the plan leaves its stack, and a fallback where it is now", () => {
  expect(stackFor(view, meal, false, "a1")).toBe("a2");
  expect(stackFor(view, meal, true, "a1")).toBe("a1");
  expect(stackFor(view, meal, true, "a2")).toBeNull();
  expect(withMove(view, meal, false, "a2", "a5").ok).toBe(true);
  expect(withMove(view, meal, true, "a1", "a5")).toMatchObject({ code: "out-of-reach" });
});

test("a fallback shares its turn's number, and is worded apart from a later move", () => {
  const both = valueOf(withMove(view, meal, true, "a1", "b1"));
  const plan = { ...valueOf(withMove(view, both, false, "a2", "c3")), defend: ["5", "0"] } as const;
  expect(ghostsOf(view, plan)).toEqual([
    { path: ["a1", "a2"], turn: 1, fallback: false },
    { path: ["a1", "b1"], turn: 1, fallback: true },
    { path: ["a2", "c2", "c3"], turn: 2, fallback: false },
  ]);
  expect(partsOf(plan, { names: ["Ana", "Ben"], you: 0 }).map(({ words }) => words)).toEqual([
    "Eat the fish on a2 from a1",
    "Otherwise attack Ben on b1 from a1",
    "Then eat the fish on c3 from a2",
    "Defend with a 5",
    "Then defend with a 0",
  ]);
});

test("removing a move promotes its fallback to that turn", () => {
  const moves = [{ move: "a1-a2" }, { move: "a2-a3" }, { move: "a2-b2", fallback: true }];
  expect(withoutMove(moves, 1)).toEqual([{ move: "a1-a2" }, { move: "a2-b2" }]);
});

test("a card is planned only as often as it is held", () => {
  const armed = withCard(view, attack, "5", true);
  expect(armed).toMatchObject({ moves: [{ card: "5" }] });
  expect(withCard(view, armed ?? {}, "5", false)).toBeNull();
  expect(withCard(view, armed ?? {}, "4", false)).toMatchObject({ defend: ["4"] });
});

test("a suggestion never replaces the player's own moves, or takes their defence's card", () => {
  const suggestion: Plan = { moves: [{ move: "a1xb1", card: "5" }], defend: ["0"] };
  expect(offerFor(view, {}, suggestion)).toEqual(suggestion);
  expect(offerFor(view, meal, suggestion)).toBeNull();
  expect(offerFor(view, { defend: ["5"] }, suggestion)).toEqual({
    moves: [{ move: "a1xb1" }],
    defend: ["5"],
  });
});

test("a planned card that was then played by hand does not stop the rest from being saved", () => {
  const hand = view.hand.filter((card) => card !== "5" && card !== "4");
  const now = { ...view, hand: hand.toSpliced(hand.indexOf("shark"), 1) };
  const plan: Plan = {
    moves: [{ move: "a1xa2" }, { move: "a2xb1", target: theirs, card: "5" }],
    defend: ["shark", "4", "0", "shark"],
  };
  expect(game.plans.objection(plan, view)).toBeUndefined();
  expect(game.plans.objection(plan, now)).toMatchObject({ code: "card-not-held" });
  const left = stillPossible(now, plan);
  expect(left).toEqual({ moves: [{ move: "a1xa2" }], defend: ["shark", "0"] });
  expect(game.plans.objection(left, now)).toBeUndefined();
  expect(stillPossible(view, plan)).toEqual(plan);
});

test("queued fish keep apart, number five at most, and go with a second tap", () => {
  const placing = viewOf({ stacks: undefined });
  const queue = (plan: Plan, at: "a1" | "a2" | "c3") => withPlace(placing, 0, plan, at);
  expect(queue({ places: ["a1"] }, "c3")).toMatchObject({ value: { places: ["a1", "c3"] } });
  expect(queue({ places: ["a1"] }, "a2")).toMatchObject({ code: "beside-own-fish" });
  expect(queue({ places: ["a1"] }, "a1")).toMatchObject({ value: { places: [] } });
  expect(queue({ places: ["a1", "a3", "a5", "e1", "e5"] }, "c3").ok).toBe(false);
});

test("only a stack that a rival can reach is threatened", () => {
  expect(threatened(viewOf({ stacks: { a1: mine, e4: mine, b1: theirs } }))).toEqual(["a1"]);
});

test("a picked stack is carried into the player's turn, unless it is gone", () => {
  const turn = viewOf({ first: 0 });
  expect(carriedOver(turn, "a1")).toEqual({ kind: "stack", from: "a1" });
  expect([carriedOver(turn, "b1"), carriedOver(view, "a1")]).toEqual([null, null]);
});
