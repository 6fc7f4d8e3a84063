import { rate, rating, type Rating } from "openskill";
import { type About, type Seat, sideOf, teamOf } from "../game.ts";
import { verdictFor, type Outcome } from "../outcome.ts";

interface Skill extends Rating {
  readonly games: number;
}

/** By member. Someone with no rated game has no entry. */
export type Ratings = Partial<Record<number, Skill>>;

/** A finished game, as ratings and standings read it. */
export interface FinishedGame {
  readonly game: Pick<About, "teams">;
  /** Each seat's member: `null` for a bot, and for anyone whom the club has forgotten. */
  readonly members: readonly (number | null)[];
  readonly outcome: Outcome;
}

const NEWCOMER: Skill = { ...rating(), games: 0 };
const FIRST_RATING = 1500;
/** Chosen so that a gap between two settled players means about what it does in chess. */
const POINTS_A_MU = 30;
const PROVISIONAL_GAMES = 10;

/** The estimate itself is shown, not its lower bound, which can rise after a loss. */
export function ratingOf(
  ratings: Ratings,
  member: number,
): { rating: number; provisional: boolean } {
  const { mu, games } = ratings[member] ?? NEWCOMER;
  return {
    rating: Math.round(FIRST_RATING + (mu - NEWCOMER.mu) * POINTS_A_MU),
    provisional: games < PROVISIONAL_GAMES,
  };
}

/**
 * Whoever left is rated as if their side had come last, and their teammates can only gain. Bots and
 * strangers count as newcomers. A game is rated only if people played against people, and one that
 * was called off only for whoever had left it.
 */
export function rateResult(ratings: Ratings, result: FinishedGame): void {
  const { members, outcome } = result;
  const sides = sidesOf(result);
  const peopleOf = (side: readonly Seat[]): Seat[] =>
    side.filter((seat) => outcome[seat].player === "person");
  if (sides.filter((side) => peopleOf(side).length > 0).length < 2) return;

  const before = members.map((member) => (member === null ? null : ratings[member]) ?? NEWCOMER);
  const teams = sides.map((side) => side.map((seat) => before[seat]));
  const last = outcome.length + 2;
  const ranks = sides.map((side) => {
    const people = peopleOf(side);
    const forfeited = people.length > 0 && people.every((seat) => outcome[seat].left);
    return forfeited ? last : Math.min(...side.map((seat) => outcome[seat].rank));
  });

  for (const { seat, member } of membersIn(result)) {
    if (isCalledOff(result) && !outcome[seat].left) continue;
    const side = sides.findIndex((seats) => seats.includes(seat));
    const rank = outcome[seat].left ? ranks.with(side, last + 1) : ranks;
    const { mu, sigma } = rate(teams, { rank })[side][sides[side].indexOf(seat)];
    if (mu < before[seat].mu && wasLetDown(result, seat)) continue;
    ratings[member] = { mu, sigma, games: before[seat].games + 1 };
  }
}

/** Of two merged members' ratings, the one that rests on more games stands. */
export function mergeRatings(ratings: Ratings, from: number, into: number): void {
  const [other, own] = [ratings[from], ratings[into]];
  if (other && other.games > (own?.games ?? 0)) ratings[into] = other;
  delete ratings[from];
}

/** The seats of each team, or each seat alone. */
export function sidesOf({ game, outcome }: FinishedGame): Seat[][] {
  const sides: Seat[][] = [];
  for (const seat of outcome.keys()) (sides[sideOf(game, seat)] ??= []).push(seat);
  return sides;
}

/** Each member once, though a merge may have left one with two seats. */
export function membersIn({ members }: FinishedGame): { seat: Seat; member: number }[] {
  return members.flatMap((member, seat) =>
    member !== null && members.indexOf(member) === seat ? { seat, member } : [],
  );
}

/** They stayed, and a teammate did not. */
export function wasLetDown({ game, outcome }: FinishedGame, seat: Seat): boolean {
  const team = teamOf(game, seat);
  if (team === undefined || outcome[seat].left) return false;
  return outcome.some(({ left }, other) => left && teamOf(game, other) === team);
}

export function isCalledOff({ game, outcome }: FinishedGame): boolean {
  return outcome.some((_, seat) => verdictFor(outcome, game, seat) === null);
}
