import type { Happening, Seat } from "../../../../shared/game.ts";
import type { Card, HalfSuit } from "../../../../shared/games/literature/cards.ts";
import type { LikelyClaim } from "../../../../shared/games/literature/odds/index.ts";
import { otherTeam, teamOf, withCards } from "../../../../shared/games/literature/teams.ts";
import type { Literature, PlannedClaim, View } from "../../../../shared/games/literature/types.ts";

/** A view, with every move that led to it. */
export interface Position {
  readonly view: View;
  readonly log: readonly Happening<Literature>[];
}

export interface Question extends Position {
  readonly claim?: PlannedClaim;
}

/** The odds of one position, as plain data that can leave a worker. */
export interface Reading {
  /** For each card in play, each seat's chance of holding it. */
  readonly places: ReadonlyMap<Card, readonly number[]>;
  /** For the viewer's team. A spectator has none. */
  readonly claims: ReadonlyMap<HalfSuit, LikelyClaim>;
  /** The chance that the question's claim is right, if it had one. */
  readonly chance: number | null;
}

/** Each opponent's chance of holding the wanted card, once the odds are in. */
export function chancesOfHit(view: View, reading: Reading | null, wanted: Card): Map<Seat, number> {
  const places = reading?.places.get(wanted);
  if (!places || view.seat === null) return new Map();
  const opponents = withCards(view.counts, otherTeam(teamOf(view.seat)));
  return new Map(opponents.map((seat) => [seat, places[seat]]));
}
