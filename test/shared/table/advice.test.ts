import { expect, test } from "vitest";
import { seatedTable } from "../../../scripts/simulate/virtual-table.ts";
import { fishEatFish } from "../../../shared/games/fish-eat-fish/index.ts";
import { FISH_EACH } from "../../../shared/games/fish-eat-fish/options.ts";
import { seededRandom } from "../../../shared/random.ts";
import { logOf } from "../../../shared/table/draft.ts";
import { recipientsDue } from "../../../shared/table/notifications/outbox.ts";
import { worded } from "../../../shared/table/notifications/words.ts";
import { NO_TALK } from "../../../shared/table/people/talk.ts";
import { adviceFor } from "../../../shared/table/play/advice.ts";
import { makeMove } from "../../../shared/table/play/moves.ts";
import { savePlan } from "../../../shared/table/play/plans.ts";
import { NO_REST } from "../../../shared/table/time/rest.ts";
import { stagedTable } from "./staged-table.ts";

function advice({ table, game, moves }, seat: number) {
  const answer = adviceFor(table, { game, log: logOf(moves) }, `${seat}`);
  if (!answer.ok) throw new Error(answer.message);
  return answer.value;
}

test("advice keeps claims for the player, and gives the odds of suggested and saved asks", () => {
  const { at, plan, move } = stagedTable();
  move(0, "ask 1 4S");
  plan(3, { asks: [{ of: 2, card: "4S" }] });
  const { suggestion, chances } = advice(at, 3);
  expect(suggestion).toMatchObject({ takeKnown: true, tellCertain: true });
  expect(suggestion).not.toHaveProperty("claimCertain");
  expect(chances).toMatchObject({ "ask 0 4S": 1, "ask 2 4S": 0 });
  for (const { of, card } of suggestion.asks)
    expect(chances[`ask ${of} ${card}`]).toBeGreaterThan(0);
});

test.each([{ notebook: false }, { notebook: "facts" }, { history: "recent" }] as const)(
  "with %j there is no advice, and no plan deduces",
  (options) => {
    const { at, plan, move, see } = stagedTable(options);
    move(0, "ask 1 4S");
    plan(3, { asks: [{ of: 2, card: "4S" }] });
    expect(advice(at, 3)).toEqual({ suggestion: null, chances: {} });
    expect(see(3).planPlays).toBe(true);
    for (const choice of ["takeKnown", "claimCertain", "tellCertain"])
      expect(() => plan(3, { [choice]: true })).toThrow("up to you");
  },
);

test("advice in Fish Eat Fish is repeatable, but not by a rival who lacks the seed", () => {
  const request = { game: fishEatFish.id, seats: 2, options: { setup: "random" }, autoStart: true };
  const at = seatedTable(fishEatFish, request, NO_REST, seededRandom(1), 0);
  const first = advice(at, 1);
  expect(first.suggestion.defend.length).toBeGreaterThan(0);
  expect(advice(at, 1)).toEqual(first);
  at.table = { ...at.table, seed: "another" };
  expect(advice(at, 1)).not.toEqual(first);
});

test("no placing is suggested to a player whose fish are all placed", () => {
  const request = { game: fishEatFish.id, seats: 2, options: {}, autoStart: true };
  const at = seatedTable(fishEatFish, request, NO_REST, seededRandom(1), 0);
  const first = at.table.play!.turns[0].seat;
  expect(advice(at, first).suggestion).toEqual({ place: true });
  while (at.moves.length < 2 * FISH_EACH - 1) {
    const { seat } = at.table.play!.turns[0];
    const move = fishEatFish.bot("easy", at.sight(seat), seededRandom(1))!;
    at.run((draft) => makeMove(draft, draft.table.play!, { seat, move, id: null, by: null }));
  }
  expect(advice(at, first).suggestion).toBeNull();
});

test("during a contest, no move is suggested for the stacks that are in it", () => {
  const request = { game: fishEatFish.id, seats: 2, options: { setup: "random" }, autoStart: true };
  const at = seatedTable(fishEatFish, request, NO_REST, seededRandom(1), 0);
  let contests = 0;
  while (at.table.play!.turns.length > 0) {
    const { seat } = at.table.play!.turns[0];
    const { phase } = at.sight(seat).view;
    if (phase.kind === "contest" && phase.committed === phase.seats[0]) {
      contests++;
      const first = advice(at, phase.committed).suggestion?.moves?.[0]?.move ?? "";
      expect(first.startsWith(phase.from)).toBe(false);
    }
    const move = fishEatFish.bot("medium", at.sight(seat), seededRandom(1))!;
    at.run((draft) => makeMove(draft, draft.table.play!, { seat, move, id: null, by: null }));
  }
  expect(contests).toBeGreaterThan(0);
});

test("a plan plays a turn only with an ask that could end it", () => {
  const { plan, move, see } = stagedTable();
  plan(3, { takeKnown: true, tellCertain: true, passTo: 1 });
  plan(2, { asks: [{ of: 1, card: "4S" }] });
  const plays = () => [2, 3, null].map((seat) => see(seat).planPlays);
  expect(plays()).toEqual([true, false, false]);
  move(0, "ask 1 4S");
  // Seat 3 would take the certain card, and its turn would then wait.
  expect(plays()).toEqual([false, false, false]);
  plan(3, { asks: [{ of: 0, card: "4S" }] });
  expect(see(3).planPlays).toBe(false);
  plan(3, { takeKnown: true, asks: [{ of: 2, card: "5H" }] });
  expect(plays()).toEqual([false, true, false]);
  plan(3, null);
  expect(see(3).planPlays).toBe(false);
});

test("a plan made off turn is refused once the turn has come", () => {
  const { at, move } = stagedTable();
  const queue = () =>
    at.run((draft) => savePlan(draft, "1", { asks: [{ of: 0, card: "2S" }] }, { offTurn: true }));
  move(0, "ask 1 5S");
  expect(queue).toThrow("your turn");
  expect(at.moves).toHaveLength(1);
});

/** Seat 0 wins seat 2's missing spades one by one, and seat 2 holds the rest. */
function watched(plan: object | null) {
  const table = stagedTable({}, undefined, ["2S 2H", "3S 3H 4H", "5S 6S 7S 5H", "4S 6H 7H"]);
  table.plan(2, plan);
  table.move(0, "ask 1 3S");
  table.at.table = { ...table.at.table, outbox: {} };
  table.move(0, "ask 3 4S");
  return table;
}

const alertsAt = ({ table }) =>
  table.outbox[2]?.notices.filter(({ kind }) => kind === "alert") ?? [];

function said({ table, game, moves, now }, notices) {
  const around = { game, now, log: logOf(moves), readTalk: () => NO_TALK };
  return worded(table, around, "2", notices).map(({ body }) => body);
}

test("a certain claim is told once, and lapses when it is made", () => {
  const { at, move, plan } = watched({ tellCertain: true });
  const alerts = alertsAt(at);
  expect(said(at, alerts)).toEqual(["You can claim the low spades for certain."]);
  at.table = { ...at.table, outbox: {} };
  plan(2, { tellCertain: true, passTo: 0 });
  move(0, "ask 1 3H");
  expect(alertsAt(at)).toEqual([]);
  expect(said(at, alerts)).toHaveLength(1);
  move(0, "claim low-S 0 0 0 2 2 2");
  expect(said(at, alerts)).toEqual([]);
});

test("an alert that waits is not lost when a later one replaces it and then lapses", () => {
  const { at, plan, move } = stagedTable({}, undefined, [
    "2S 2H 2C",
    "3S 3H 3C 4C",
    "4S 5S 6S 7S 4H 5H 6H 7H",
    "5C 6C 7C",
  ]);
  plan(2, { tellCertain: true });
  move(0, "ask 1 3S");
  move(0, "ask 1 3H");
  move(0, "claim low-H 0 0 2 2 2 2");
  expect(said(at, alertsAt(at))).toEqual(["You can claim the low spades for certain."]);
});

test.each([
  ["any-time", 1],
  ["own-turn", 0],
] as const)("with claims at %s, a player without cards gets %i alerts", (claims, count) => {
  const hands = ["2S 2H", "3S 4S 5S 6S 7S 3H 4H", "", "5H 6H 7H"];
  const { at, plan, move } = stagedTable({ claims }, undefined, hands);
  plan(2, { tellCertain: true });
  for (const rank of "34567") move(0, `ask 1 ${rank}S`);
  expect(alertsAt(at)).toHaveLength(count);
});

test("a turn's notification, which a device gets instead of an alert, carries it", () => {
  const { at, move } = watched({ tellCertain: true });
  move(0, "ask 1 7H");
  move(1, "ask 2 7H");
  const { notices } = at.table.outbox[2];
  const turn = said(at, notices)[notices.findIndex(({ kind }) => kind === "turn")];
  expect(turn).toContain("You can claim the low spades for certain.");
});

test("what is certain already as the choice is made raises no alert", () => {
  const { at, plan, move } = watched(null);
  plan(2, { tellCertain: true });
  move(0, "ask 1 3H");
  expect(alertsAt(at)).toEqual([]);
});

test("an alert changes neither what others are sent nor when", () => {
  const [told, untold] = [{ tellCertain: true }, null].map((plan) => {
    const { at, see } = watched(plan);
    const waiting = { rev: at.table.rev, at: at.now, notices: [], failures: 0 };
    const table = { ...at.table, outbox: { ...at.table.outbox, 1: waiting } };
    const due = recipientsDue(table, at.now, (id) => id !== "2").filter((id) => id !== "2");
    return { due, scenes: [0, 1, 3, null].map(see), outbox: { ...at.table.outbox, 2: null } };
  });
  expect(told).toEqual(untold);
});
