import type { Seat, Sight } from "../../../../game.ts";
import { sum } from "../../../numbers.ts";
import { cardsOf, halfSuitOf } from "../../cards.ts";
import { otherTeam, teamOf, withCards } from "../../teams.ts";
import type { Literature } from "../../types.ts";
import { outlooksOf, pickings, threat, type Candidate, type Outlook } from "../strong/asking.ts";
import type { Beliefs } from "../strong/beliefs.ts";
import { SIZE } from "../strong/holdings.ts";

/**
 * What the network is told of each ask: the strong bot's features, and then their setting. The
 * weights go by this order. The divisors keep most values between 0 and 1.
 */
export function inputsOf(
  { seat, view }: Sight<Literature>,
  beliefs: Beliefs,
  asks: readonly Candidate[],
): number[][] {
  const { deck } = view.options;
  const team = teamOf(seat);
  const outlooks = outlooksOf(beliefs, seat);
  const rivals = withCards(view.counts, otherTeam(team));
  const mates = withCards(view.counts, team).filter((one) => one !== seat);
  const dangers = view.counts.map((_, one) => pickings(outlooks, one));
  const threats = view.counts.map((_, one) => threat(outlooks, one));
  const matesPickings = Math.max(0, ...mates.map((mate) => dangers[mate]));
  const summaries = outlooks.map((outlook) => summaryOf(outlook, seat, rivals));
  const bestHits = summaries.map(({ hits }) => Math.max(...hits));

  return asks.map(({ ask: { of, card }, features }) => {
    const half = halfSuitOf(deck, card);
    const index = outlooks.findIndex((outlook) => outlook.belief.half === half);
    const rank = cardsOf(deck, half).indexOf(card);
    const { belief, chances, isIn, ours } = outlooks[index];
    const { hits, allOurs, doubt, matesShown, rivalsShown } = summaries[index];
    const othersOut = rivals.reduce((all, one) => (one === of ? all : all * (1 - isIn[one])), 1);
    return [
      ...Object.values(features),
      allOurs,
      ours[rank],
      isIn[of],
      sum(chances[of]) / 3,
      othersOut,
      SIZE[belief.exposed[team]] / 3,
      SIZE[belief.exposed[otherTeam(team)]] / 3,
      SIZE[belief.hidden] / 6,
      dangers[of] / 3,
      threats[of],
      view.open.length / 8,
      view.counts[seat] / 8,
      (belief.fresh[team] >> rank) & 1,
      matesShown / 2,
      rivalsShown / 2,
      Math.max(...hits.with(rank, 0)),
      Math.max(...bestHits.with(index, 0)),
      matesPickings / 3,
      doubt / 3,
      Number(belief.seats[of].hasAsked),
      (view.counts.length - 6) / 2,
    ];
  });
}

/** What all the asks in one half-suit have in common. */
interface Summary {
  /** For each card, the best chance of winning it now. */
  readonly hits: readonly number[];
  /** Roughly the chance that the asker's team holds all six. */
  readonly allOurs: number;
  /** How many cards are expected not to be in their likeliest place. */
  readonly doubt: number;
  /** How many teammates and opponents have asked in it. */
  readonly matesShown: number;
  readonly rivalsShown: number;
}

function summaryOf(
  { belief, chances, ours }: Outlook,
  asker: Seat,
  rivals: readonly Seat[],
): Summary {
  const mayAsk = belief.seats[asker].held !== 0;
  const shown = [...belief.seats.keys()].filter(
    (one) => one !== asker && belief.seats[one].hasAsked,
  );
  const matesShown = shown.filter((one) => teamOf(one) === teamOf(asker)).length;
  return {
    hits: ours.map((_, rank) =>
      mayAsk ? Math.max(0, ...rivals.map((of) => chances[of][rank])) : 0,
    ),
    allOurs: ours.reduce((all, chance) => all * chance, 1),
    doubt: sum(ours.map((_, rank) => 1 - Math.max(...chances.map((row) => row[rank])))),
    matesShown,
    rivalsShown: shown.length - matesShown,
  };
}
