import type { Happening, Seat, Sight } from "../../../game.ts";
import { cardsOf, type Card, type HalfSuit, cardsInPlay } from "../cards.ts";
import { certainties } from "../certainty.ts";
import type { Knowledge } from "../knowledge.ts";
import { teamOf } from "../teams.ts";
import type { Literature, Team, View } from "../types.ts";
import { jointChance, shortOfCertain, survey, type LikelyClaim } from "./claims.ts";
import { count } from "./count.ts";
import { puzzleOf, type Weigh } from "./puzzle.ts";

export type { LikelyClaim, Weigh };

/** A chance is exactly 0 or exactly 1 where that is certain, and never by rounding. */
export interface Odds {
  /** The chance that each seat holds the card now. All 0 for a card out of play. */
  of(card: Card): readonly number[];
  /** The chance that all six cards, lowest first, lie with these holders. */
  chanceOfClaim(half: HalfSuit, holders: readonly Seat[]): number;
  /** Where no claim can be right, this names the team's likeliest holder of each card. */
  likeliestClaim(half: HalfSuit, team: Team): LikelyClaim;
  /** The chance that the team holds all six cards, however they are shared. */
  chanceTeamHolds(half: HalfSuit, team: Team): number;
}

interface Prospect {
  readonly claim: LikelyClaim;
  readonly held: number;
}

/**
 * Counts every first deal that fits the log and the view, once each or else by `weigh`. Throws if
 * there is none, which means that the log is not the one that led to this view. A bot may start
 * from its own plainer `knowledge`, which gives the same odds but for rounding.
 */
export function oddsFrom(
  view: View,
  log: readonly Happening<Literature>[],
  weigh?: Weigh,
  knowledge: Knowledge = certainties(view, log),
): Odds {
  const { deck } = view.options;
  const puzzle = puzzleOf(view, knowledge, weigh);
  const { total, bySeat, around } = count(puzzle);

  const chances = new Map<Card, readonly number[]>();
  for (const [card, deals] of bySeat) chances.set(card, sharesOf(deals));
  const certainly = view.counts.map((_, holder) =>
    view.counts.map((__, seat) => Number(seat === holder)),
  );
  for (const [card, holder] of puzzle.settled) chances.set(card, certainly[holder]);
  const nowhere = view.counts.map(() => 0);
  const of = (card: Card): readonly number[] => chances.get(card) ?? nowhere;

  const joints = new Map<HalfSuit, (holders: readonly Seat[]) => number>();
  for (const group of puzzle.groups) {
    const cards = cardsOf(deck, group.half);
    const ways = around.get(group.half);
    if (!ways || cards.every((card) => of(card).includes(1))) continue;
    const joint = jointChance(cards, group, ways, total);
    joints.set(group.half, (holders) => shortOfCertain(joint(holders)));
  }
  const jointIn = (half: HalfSuit): ((holders: readonly Seat[]) => number) =>
    joints.get(half) ?? (() => 1);

  const prospects = new Map<string, Prospect>();
  function prospect(half: HalfSuit, team: Team): Prospect {
    const key = half + team;
    const found =
      prospects.get(key) ?? prospectOf(cardsOf(deck, half).map(of), team, jointIn(half));
    prospects.set(key, found);
    return found;
  }

  return {
    of,
    chanceOfClaim: (half, holders) =>
      view.open.includes(half) &&
      cardsOf(deck, half).every((card, place) => of(card)[holders[place]] > 0)
        ? jointIn(half)(holders)
        : 0,
    likeliestClaim: (half, team) => prospect(half, team).claim,
    chanceTeamHolds: (half, team) => (view.open.includes(half) ? prospect(half, team).held : 0),
  };
}

/** For each card in play, the chance that each seat holds it. */
export function oddsTable({ view, log }: Sight<Literature>): Record<string, number[]> {
  const odds = oddsFrom(view, log);
  const cards = cardsInPlay(view);
  return Object.fromEntries(cards.map((card) => [card, [...odds.of(card)]]));
}

function sharesOf(deals: readonly number[]): number[] {
  const total = deals.reduce((sum, some) => sum + some, 0);
  const isCertain = deals.filter((some) => some > 0).length === 1;
  return deals.map((some) => (isCertain ? some / total : shortOfCertain(some / total)));
}

function prospectOf(
  cards: readonly (readonly number[])[],
  team: Team,
  joint: (holders: readonly Seat[]) => number,
): Prospect {
  const possible = cards.map((chances) => [...chances.keys()].filter((seat) => chances[seat] > 0));
  const isOurs = (seat: Seat): boolean => teamOf(seat) === team;
  const { best, sum } = survey(
    possible.map((seats) => seats.filter(isOurs)),
    joint,
  );
  const likeliest = (chances: readonly number[]): Seat =>
    [...chances.keys()].filter(isOurs).reduce((a, b) => (chances[b] > chances[a] ? b : a));
  if (!best) return { claim: { holders: cards.map(likeliest), chance: 0 }, held: 0 };
  return { claim: best, held: possible.flat().every(isOurs) ? 1 : shortOfCertain(sum) };
}
