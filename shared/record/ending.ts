import { leaders, type Seat } from "../game.ts";

/** Why a game ended outside its rules: "resigned", with the seat that did, or "move-limit". */
export type Ending = { reason: string; seat?: Seat };

/** The highest scores win, however the game ended, but a seat that resigned never does. */
export function winnersOf(scores: readonly number[], ending: Ending | null): Seat[] {
  const resigner = ending?.reason === "resigned" ? ending.seat : undefined;
  return leaders(scores.map((score, seat) => (seat === resigner ? -Infinity : score)));
}
