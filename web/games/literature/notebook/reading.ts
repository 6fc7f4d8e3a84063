import type { Happening, Seat } from "../../../../shared/game.ts";
import type { Card, HalfSuit } from "../../../../shared/games/literature/cards.ts";
import { gapsIn } from "../../../../shared/games/literature/legal.ts";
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

/** The gaps in the hand that an opponent is certain to hold, and who that is. */
export function certainAsks(view: View, reading: Reading | null): Map<Card, Seat> {
  const { seat } = view;
  if (seat === null || !reading) return new Map();
  return new Map(
    gapsIn(view).flatMap((card) => {
      const holder = reading.places.get(card)?.indexOf(1) ?? -1;
      return holder >= 0 && teamOf(holder) !== teamOf(seat) ? [[card, holder]] : [];
    }),
  );
}

/** Each opponent's chance of holding the wanted card. With none wanted, those who owe a certain ask. */
export function chancesOfHit(
  view: View,
  reading: Reading | null,
  wanted: Card | null,
): Map<Seat, number> {
  const places = wanted && reading?.places.get(wanted);
  if (!places || view.seat === null)
    return new Map(Array.from(certainAsks(view, reading).values(), (seat) => [seat, 1]));
  const opponents = withCards(view.counts, otherTeam(teamOf(view.seat)));
  return new Map(opponents.map((seat) => [seat, places[seat]]));
}

export function certainClaims(reading: Reading | null): HalfSuit[] {
  return [...(reading?.claims ?? [])].flatMap(([half, { chance }]) => (chance === 1 ? [half] : []));
}
