import type { Seat } from "../../game.ts";
import { ok, type Result } from "../../refusal.ts";
import { cardsOf, sorted } from "./cards.ts";
import { objection } from "./legal.ts";
import { otherTeam, teamOf } from "./teams.ts";
import type { Ask, Claim, Move, State, Step, PublicState, Team } from "./types.ts";
import { view } from "./view.ts";

export function apply(before: State, seat: Seat, move: Move): Result<Step> {
  const refusal = objection(view(before, seat), seat, move);
  if (refusal) return refusal;
  const n = before.moveCount;
  const state = { ...before, moveCount: n + 1, lastMoves: before.lastMoves.with(seat, n) };
  if (move.kind === "ask") return ok(ask({ ...state, lastAsk: n }, seat, move));
  if (move.kind === "claim") return ok(claim(state, seat, move));
  return ok({ state: turnGiven(state, move.to), event: move });
}

function turnGiven(state: State, to: Seat): State {
  return { ...state, turn: to, holders: [to, ...state.holders.filter((seat) => seat !== to)] };
}

function ask(state: State, asker: Seat, move: Ask): Step {
  const { of, card } = move;
  const hit = state.hands[of].includes(card);
  if (!hit) return { state: turnGiven(state, of), event: { ...move, hit } };
  const hands = state.hands
    .with(
      of,
      state.hands[of].filter((held) => held !== card),
    )
    .with(asker, sorted(state.options.deck, [...state.hands[asker], card]));
  return { state: { ...state, hands }, event: { ...move, hit } };
}

function claim(before: State, claimer: Seat, move: Claim): Step {
  const { options } = before;
  const team = teamOf(claimer);
  const cards = cardsOf(options.deck, move.half);
  const truth = cards.map((card) => before.hands.findIndex((hand) => hand.includes(card)));
  const right = truth.every((holder, index) => holder === move.holders[index]);
  const isVoid = options.misplaced === "void" && truth.every((holder) => teamOf(holder) === team);
  const winner = right ? team : isVoid ? null : otherTeam(team);
  const state: State = {
    ...before,
    hands: before.hands.map((hand) => hand.filter((card) => !cards.includes(card))),
    open: before.open.filter((half) => half !== move.half),
    won: { ...before.won, [move.half]: winner },
  };
  const verdict = { ...move, truth, winner, turnTo: null };
  if (isDecided(state)) return { state: { ...state, turn: null }, event: verdict };
  const turnTo = right || !options.wrongClaimLosesTurn ? null : turnAfterWrongClaim(state, team);
  return {
    state: turnTo === null ? state : turnGiven(state, turnTo),
    event: { ...verdict, turnTo },
  };
}

/** The opponent with cards who had the turn last, or else the next round the table. */
function turnAfterWrongClaim({ turn, holders, hands }: State, team: Team): Seat | null {
  if (turn === null || teamOf(turn) !== team) return null;
  const round = hands.map((_, step) => (turn + step) % hands.length);
  return (
    [...holders, ...round].find((seat) => teamOf(seat) !== team && hands[seat].length > 0) ?? null
  );
}

function isDecided(table: PublicState): boolean {
  const lead = Math.abs(scoreOf(table, 0) - scoreOf(table, 1));
  return (
    table.open.length === 0 || (table.options.finish === "majority" && lead > table.open.length)
  );
}

export function scoreOf({ won }: PublicState, team: Team): number {
  return Object.values(won).filter((winner) => winner === team).length;
}
