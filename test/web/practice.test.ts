import { expect, test } from "vitest";
import type { Happening } from "../../shared/game.ts";
import { engine as sea } from "../../shared/games/fish-eat-fish/engine.ts";
import { legal } from "../../shared/games/fish-eat-fish/legal.ts";
import { DEFAULTS } from "../../shared/games/fish-eat-fish/options.ts";
import type { Move, State } from "../../shared/games/fish-eat-fish/types.ts";
import { findWinningMove } from "../../shared/games/fish-eat-fish/winning-move.ts";
import { cardsOf } from "../../shared/games/literature/cards.ts";
import { certainties } from "../../shared/games/literature/certainty.ts";
import { engine as fish } from "../../shared/games/literature/engine.ts";
import { holderOf } from "../../shared/games/literature/knowledge.ts";
import {
  findProvableClaim,
  type ProvableClaim,
} from "../../shared/games/literature/reasons/provable-claim.ts";
import type { Literature } from "../../shared/games/literature/types.ts";
import { seededRandom } from "../../shared/random.ts";
import { LEARNER, opening, type Position } from "../../web/games/lesson.ts";
import { lessonOf } from "../../web/games/literature/practice/strategies.ts";
import { PRACTICE } from "../../web/games/practice.ts";
import { waysThrough } from "../support/lessons.ts";

const SEEDS = Array.from({ length: 12 }, (_, n) => n + 1);
const EXERCISES = PRACTICE.flatMap(({ drills, strategies }) => [...drills, ...strategies]);

function played(state: State, seat: number, move: Move) {
  const applied = sea.apply(state, seat, move);
  if (!applied.ok) throw new Error(applied.message);
  return applied.value.state;
}

const choices = (state: State, seat: number) => legal(sea.view(state, seat));
const isOver = (state: State) => state.phase.kind === "over";
const isWon = (state: State) => isOver(state) && sea.scores(state)[0] > sea.scores(state)[1];

/** For each card of seat 0, where each of the rival's leads. Without a contest there is one way on. */
function outcomes(state: State): State[][] {
  if (state.phase.kind !== "contest") return [[state]];
  return choices(state, 0).map((own) =>
    choices(state, 1).map((answer) => played(played(state, 1, answer), 0, own)),
  );
}

/** Whether the game has ended without a win for seat 0, or the rival's next move can make it so. */
function isSpoilt(state: State) {
  const ended = (end: State) => isOver(end) && !isWon(end);
  return (
    ended(state) ||
    choices(state, 1).some((move) =>
      outcomes(played(state, 1, move)).every((row) => row.some(ended)),
    )
  );
}

test.each(SEEDS)("endgame %i has one sure win, and every other choice can be spoilt", (seed) => {
  const { start, attack, card, endings } = findWinningMove(seededRandom(seed));
  const begun = sea.begin(2, DEFAULTS, start);
  if (!begun.ok) throw new Error(begun.message);
  const unspoilt = choices(begun.value, 0).flatMap((move) => {
    const state = played(begun.value, 0, move);
    return outcomes(state)
      .map((ends, at) => ({ move, own: choices(state, 0).at(at), ends }))
      .filter(({ ends }) => !ends.some(isSpoilt));
  });
  expect(unspoilt).toMatchObject([{ move: attack, own: { card } }]);
  const [{ ends }] = unspoilt;
  expect(ends.every(isWon)).toBe(true);
  expect(endings.map(({ scores }) => scores.join()).toSorted()).toEqual(
    ends.map((end) => sea.scores(end).join()).toSorted(),
  );
});

/** Where the six cards end up, for every way of dealing them that fits seat 0's hand and the asks. */
function placesThatFit({ start, log, claim }: ProvableClaim) {
  const cards = cardsOf("no-8s", claim.half);
  let deals: number[][] = [[]];
  for (const card of cards) {
    const seats = start.hands[0].includes(card) ? [0] : [1, 2, 3, 4, 5];
    deals = deals.flatMap((deal) => seats.map((seat) => [...deal, seat]));
  }
  for (const { seat, event } of log) {
    if (event.kind !== "ask" || !cards.includes(event.card)) continue;
    const at = cards.indexOf(event.card);
    deals = deals
      .filter(
        (deal) => deal.includes(seat) && deal[at] !== seat && (deal[at] === event.of) === event.hit,
      )
      .map((deal) => (event.hit ? deal.with(at, seat) : deal));
  }
  return new Set(deals.map((deal) => deal.join()));
}

test.each(SEEDS)("claim %i is the only one that fits, and its proof is true and whole", (seed) => {
  const found = findProvableClaim(seededRandom(seed));
  const { half, holders } = found.claim;
  expect([...placesThatFit(found)]).toEqual([holders.join()]);
  const cards = cardsOf("no-8s", half);
  for (const { seat, card, reason } of found.proof)
    expect(holders[cards.indexOf(card)] === seat).toBe(reason.held);
  const placed = found.proof.filter(({ reason }) => reason.held).map(({ card }) => card);
  expect(placed.toSorted()).toEqual(cards.filter((_, at) => holders[at] !== 0).toSorted());
});

const HIT = { kind: "ask", hit: true };
const ENDS: Record<string, object> = {
  claims: { kind: "claim", winner: 0 },
  "winning-move": { kind: "reveal" },
  listen: HIT,
  stick: { kind: "ask", card: expect.stringMatching(/^[2-7]S$/) },
  drain: HIT,
  "lock-out": { kind: "ask", of: expect.toSatisfy((seat) => seat !== 3) },
  "fish-back": HIT,
  signal: { kind: "claim", winner: 0 },
};

test.each(EXERCISES)("every way through $id ends as the coach says", async (exercise) => {
  const lesson = await exercise.lesson(seededRandom(1));
  for (const { log } of waysThrough(lesson))
    expect(log.at(-1)?.event).toMatchObject(ENDS[exercise.id]);
  for (const line of [...lesson.steps.map(({ say }) => say), ...lesson.parting])
    expect(line()).not.toMatch(/undefined|[{}]/);
  for (const step of (await lesson.proof?.()) ?? []) expect(step).not.toMatch(/undefined|[{}]/);
});

test("the lesson in listening asks only for cards whose places are certain from the start", () => {
  const lesson = lessonOf("listen", () => "");
  const { state, log } = opening(lesson) as {
    state: Literature["state"];
    log: Happening<Literature>[];
  } & Position;
  const known = certainties(fish.view(state, LEARNER), log);
  expect(["QD", "KD", "AD"].map((card) => holderOf(known, card))).toEqual([1, 3, 3]);
});
