import type { Seat, Sight } from "../../../../game.ts";
import { sum } from "../../../numbers.ts";
import { cardsOf, HALF_SUIT_SIZE } from "../../cards.ts";
import { otherTeam, teamOf, withCards } from "../../teams.ts";
import type { Ask, Literature } from "../../types.ts";
import { chancesOf, chanceThat, type Belief, type Beliefs } from "./beliefs.ts";
import { honestAsks } from "./conventions.ts";
import { SIZE } from "./holdings.ts";
import type { Features } from "./weights.ts";

export interface Candidate {
  readonly ask: Ask;
  readonly features: Features;
}

/** One half-suit, as the asker sizes it up. */
export interface Outlook {
  readonly belief: Belief;
  /** By seat and rank. */
  readonly chances: readonly (readonly number[])[];
  /** For each seat, the chance that it may ask in the half-suit. */
  readonly isIn: readonly number[];
  /** For each card, the chance that the asker's team holds it. */
  readonly ours: readonly number[];
}

export function outlooksOf({ halves }: Beliefs, viewer: Seat): Outlook[] {
  return halves.map((belief) => {
    const chances = belief.seats.map((_, seat) => chancesOf(belief, seat));
    const isIn = belief.seats.map((_, seat) => chanceThat(belief, seat, (hand) => hand !== 0));
    const team = chances.filter((_, seat) => teamOf(seat) === teamOf(viewer));
    const ours = chances[viewer].map((_, rank) => sum(team.map((row) => row[rank])));
    return { belief, chances, isIn, ours };
  });
}

/** How many cards a seat can expect to take for certain, given the turn. */
export function pickings(outlooks: readonly Outlook[], seat: Seat): number {
  const rivals = otherTeam(teamOf(seat));
  return sum(outlooks.map(({ belief, isIn }) => isIn[seat] * SIZE[belief.exposed[rivals]]));
}

/** How near an opponent is to clearing out the half-suits in which the asker's team has shown itself. */
export function threat(outlooks: readonly Outlook[], of: Seat): number {
  return sum(
    outlooks.map(({ belief, chances, ours }) => {
      const isShown = belief.seats.some(
        ({ hasAsked }, seat) => hasAsked && teamOf(seat) !== teamOf(of),
      );
      return Math.min(1, sum(ours)) * (sum(chances[of]) / HALF_SUIT_SIZE) ** 2 * (isShown ? 2 : 1);
    }),
  );
}

/** Every legal ask, with what speaks for and against it. */
export function candidates({ seat, view }: Sight<Literature>, beliefs: Beliefs): Candidate[] {
  const team = teamOf(seat);
  const outlooks = outlooksOf(beliefs, seat);
  const rivals = withCards(view.counts, otherTeam(team));
  const mates = withCards(view.counts, team).filter((one) => one !== seat);
  const heeded = Math.max(0, ...mates.map((mate) => beliefs.trust[mate]));
  const found: Candidate[] = [];
  for (const of of rivals) {
    const danger = pickings(outlooks, of);
    const threatened = threat(outlooks, of);
    for (const { belief, chances, isIn, ours } of outlooks) {
      const { held, lacks, hasAsked } = belief.seats[seat];
      if (held === 0) continue;
      const fresh = belief.fresh[team];
      const honest = honestAsks(fresh, held);
      const length = SIZE[held] / HALF_SUIT_SIZE;
      const share = sum(ours) / HALF_SUIT_SIZE;
      const othersOut = rivals.reduce((all, one) => (one === of ? all : all * (1 - isIn[one])), 1);
      const matesOut = mates.reduce((all, one) => all * (1 - isIn[one]), 1);
      cardsOf(view.options.deck, belief.half).forEach((card, rank) => {
        const bit = 1 << rank;
        if (held & bit) return;
        const hit = chances[of][rank];
        const miss = 1 - hit;
        const drains = chanceThat(belief, of, (hand) => hand === bit);
        const features = {
          hit,
          sureHit: hit ** 4,
          hopeless: miss ** 16,
          length,
          share,
          progress: hit * share,
          completes: drains * othersOut,
          drains,
          fishesBack: belief.seats[of].hasAsked ? hit : 0,
          danger: miss * danger,
          threat: miss * threatened,
          handsOver: miss * (view.counts[of] / 8),
          invites: (isIn[of] - hit) * length,
          reveals: Number(!hasAsked),
          exposes: hit * Number(!hasAsked) * (1 - share),
          alone: matesOut,
          signals: honest & bit ? Math.sqrt(heeded) : 0,
          misleads: fresh & bit & ~honest ? Math.sqrt(heeded) : 0,
          repeats: Number((lacks & bit) !== 0) * miss,
        };
        found.push({ ask: { kind: "ask", of, card }, features });
      });
    }
  }
  return found;
}
