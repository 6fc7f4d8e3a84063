import { type Rulebook, type Seat, sideOf } from "./game.ts";
import type { SeatResult } from "./protocol/snapshot.ts";

/** Why a game ended outside its rules: "resigned", with the seat that did, "abandoned", "move-limit" or "called-off". */
export type Ending = { reason: string; seat?: Seat };

/** How a game came out, a result a seat. Whatever names a winner reads this. */
export type Outcome = readonly SeatResult[];

export const CALLED_OFF = "called-off";
/** The rank of those who called a game off, and so have neither won nor lost. */
const UNRANKED = 0;

export type Sides = Pick<Rulebook, "teams">;

/**
 * Ranks the seats by score, with those who resigned below all others. A resignation that ends the
 * game gives it up for the whole side; one that lets play go on costs teammates nothing.
 */
export function outcomeOf(
  seats: readonly Omit<SeatResult, "rank">[],
  scores: readonly number[],
  ending: Ending | null,
  rulebook: Sides,
): Outcome {
  if (ending?.reason === CALLED_OFF)
    return seats.map((seat) => ({ ...seat, rank: seat.left === "resigned" ? 2 : UNRANKED }));
  const conceder = ending?.reason === "resigned" ? ending.seat : undefined;
  const worth = scores.map((score, seat) => {
    const conceded =
      conceder !== undefined && sideOf(rulebook, seat) === sideOf(rulebook, conceder);
    return conceded || seats[seat].left === "resigned" ? -1 : score;
  });
  const levels = [...new Set(worth)].toSorted((a, b) => b - a);
  return seats.map(({ player, left }, seat) => ({
    // Where everyone resigned, first place stays empty.
    rank: levels.indexOf(worth[seat]) + (levels[0] < 0 ? 2 : 1),
    player,
    left: seat === conceder ? "resigned" : left,
  }));
}

export function winnersIn(outcome: Outcome | null): Seat[] {
  return outcome?.flatMap(({ rank }, seat) => (rank === 1 ? [seat] : [])) ?? [];
}

export function resignersIn(outcome: Outcome | null): Seat[] {
  return outcome?.flatMap(({ left }, seat) => (left === "resigned" ? [seat] : [])) ?? [];
}

/** Whether a seat or any teammate of it came first. */
export function sideLeads(outcome: Outcome, rulebook: Sides, seat: Seat): boolean {
  return winnersIn(outcome).some((one) => sideOf(rulebook, one) === sideOf(rulebook, seat));
}

/** No side has beaten another. */
export function isDraw(outcome: Outcome, rulebook: Sides): boolean {
  return outcome.every((_, seat) => sideLeads(outcome, rulebook, seat));
}

/** `null` in a game that was called off, unless the seat had resigned. */
export function verdictFor(
  outcome: Outcome,
  rulebook: Sides,
  seat: Seat,
): "won" | "lost" | "drawn" | null {
  if (outcome[seat].rank === UNRANKED) return null;
  if (outcome[seat].rank > 1) return "lost";
  return isDraw(outcome, rulebook) ? "drawn" : "won";
}
