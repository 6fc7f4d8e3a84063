import type { Seat } from "../../game.ts";
import * as m from "./about.messages.ts";
import type { Team } from "./types.ts";

export function teamName(team: Team): string {
  return team === 0 ? m.kelp() : m.coral();
}

export function teamOf(seat: Seat): Team {
  return seat % 2 === 0 ? 0 : 1;
}

export function otherTeam(team: Team): Team {
  return team === 0 ? 1 : 0;
}

/** A team's seats that still hold cards. */
export function withCards(counts: readonly number[], team: Team): Seat[] {
  return [...counts.keys()].filter((seat) => teamOf(seat) === team && counts[seat] > 0);
}
