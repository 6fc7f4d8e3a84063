import { leaders, type Rulebook, type Seat, teamOf } from "../game.ts";

/** Why a game ended outside its rules: "resigned", with the seat that did, "abandoned" or "move-limit". */
export type Ending = { reason: string; seat?: Seat };

/** The highest scores win, however the game ended, but a seat that resigned never does, nor its team. */
export function winnersOf(
  scores: readonly number[],
  ending: Ending | null,
  rulebook: Pick<Rulebook, "teams">,
): Seat[] {
  const resigner = ending?.reason === "resigned" ? ending.seat : undefined;
  const sideOf = (seat: Seat): number => teamOf(rulebook, seat) ?? seat;
  const isOut = (seat: Seat): boolean =>
    resigner !== undefined && sideOf(seat) === sideOf(resigner);
  return leaders(scores.map((score, seat) => (isOut(seat) ? -Infinity : score)));
}
