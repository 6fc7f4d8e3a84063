import type { Seat } from "../../game.ts";
import { ok, type Result } from "../../refusal.ts";
import { type Card, discard, outcomeOf, type Pair } from "./cards.ts";
import { objection, slidesLeft } from "./legal.ts";
import { FISH_EACH } from "./options.ts";
import {
  approach,
  type Circle,
  CIRCLES,
  circlesOf,
  fishOf,
  sizeAt,
  slid,
  swimmers,
  without,
  withNeutrals,
} from "./sea.ts";
import type { Contest, Move, Route, State, Step, PublicState } from "./types.ts";

export function apply(state: State, seat: Seat, move: Move): Result<Step> {
  return objection(state, seat, state.hands[seat] ?? [], move) ?? ok(play(state, seat, move));
}

/** Makes a move that is known to be legal. */
export function play(state: State, seat: Seat, move: Move): Step {
  if (move.kind === "place") return place(state, seat, move.at);
  if (move.kind !== "card") return (move.kind === "slide" ? slide : attack)(state, seat, move);
  if (state.phase.kind !== "contest") throw new RangeError("A card needs a contest.");
  return commit(state, state.phase, seat, move.card);
}

export function scores({ stacks, banked }: PublicState): number[] {
  return banked.map((fish, seat) => fish + fishOf(stacks, seat));
}

function place(state: State, seat: Seat, at: Circle): Step {
  const seats = state.hands.length;
  const stacks = { ...state.stacks, [at]: { seat, size: 1 } };
  const placed = Object.keys(stacks).length;
  // Placing takes whole rounds, so the turn after the last fish is the first player's again.
  const turn = (seat + 1) % seats;
  if (placed < seats * FISH_EACH) {
    return {
      state: { ...state, stacks, phase: { kind: "placing", turn } },
      event: { kind: "place", at, neutrals: 0 },
    };
  }
  return {
    state: { ...state, stacks: withNeutrals(stacks), phase: { kind: "moving", turn } },
    event: { kind: "place", at, neutrals: CIRCLES.length - placed },
  };
}

function slide(state: State, seat: Seat, { from, to }: Route): Step {
  const moved = { ...state, stacks: slid(state.stacks, from, to), slides: state.slides + 1 };
  return {
    state: passTurn(moved, seat),
    event: { kind: "slide", from, to, size: sizeAt(state.stacks, from), left: slidesLeft(moved) },
  };
}

function attack(state: State, seat: Seat, { from, to }: Route): Step {
  const { stacks } = state;
  const size = sizeAt(stacks, from);
  const rival = stacks[to]?.seat ?? null;
  if (rival === null) {
    const fed = eat({ ...state, slides: 0 }, seat, { from, to });
    const banked = fed.banked[seat] - state.banked[seat];
    return {
      state: passTurn(fed, seat),
      event: { kind: "eat", from, to, via: approach(stacks, from, to), size, banked },
    };
  }
  const seats: Pair<Seat> = [seat, rival];
  return {
    state: { ...state, slides: 0, phase: { kind: "contest", from, to, seats, committed: null } },
    event: { kind: "attack", from, to, seats, sizes: [size, sizeAt(stacks, to)] },
  };
}

function commit(state: State, contest: Contest, seat: Seat, card: Card): Step {
  const { faceDown } = state;
  if (faceDown !== null) {
    return reveal(state, contest, seat === contest.seats[0] ? [card, faceDown] : [faceDown, card]);
  }
  return {
    state: { ...state, faceDown: card, phase: { ...contest, committed: seat } },
    event: { kind: "commit" },
  };
}

function reveal(state: State, { from, to, seats }: Contest, cards: Pair<Card>): Step {
  const sizes: Pair<number> = [sizeAt(state.stacks, from), sizeAt(state.stacks, to)];
  const hands = state.hands.map((hand, seat) =>
    seats.includes(seat) ? discard(hand, cards[seats.indexOf(seat)]) : hand,
  );
  let next: State = { ...state, hands, faceDown: null };
  let banked = 0;

  const outcome = outcomeOf(cards, sizes);
  if (outcome === "tie") next = { ...next, stacks: without(next.stacks, from, to) };
  else if (outcome !== "cancelled") {
    const winner = seats[outcome === "attacker" ? 0 : 1];
    next = eat(next, winner, { from, to });
    banked = next.banked[winner] - state.banked[winner];
  }

  const via = approach(state.stacks, from, to);
  const out = swimmers(next.stacks).filter((seat) => hands[seat].length === 0);
  return {
    state: passTurn(out.reduce(leave, next), seats[0]),
    event: { kind: "reveal", from, via, to, seats, sizes, cards, banked, out },
  };
}

/** Joins both stacks on the contested circle, in the eater's colour. */
function eat(state: State, eater: Seat, { from, to }: Route): State {
  const fish = sizeAt(state.stacks, from) + sizeAt(state.stacks, to);
  const size = Math.min(fish, state.options.stackLimit ?? fish);
  return {
    ...state,
    stacks: { ...without(state.stacks, from), [to]: { seat: eater, size } },
    banked: state.banked.with(eater, state.banked[eater] + fish - size),
  };
}

function leave(state: State, seat: Seat): State {
  return {
    ...state,
    stacks: without(state.stacks, ...circlesOf(state.stacks, seat)),
    banked: state.banked.with(seat, state.banked[seat] + fishOf(state.stacks, seat)),
  };
}

function passTurn(state: State, mover: Seat): State {
  const left = swimmers(state.stacks);
  if (left.length < 2 || slidesLeft(state) <= 0) return { ...state, phase: { kind: "over" } };
  return {
    ...state,
    phase: { kind: "moving", turn: left.find((seat) => seat > mover) ?? left[0] },
  };
}
