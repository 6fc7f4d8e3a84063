import type { Seat } from "../../../game.ts";
import {
  type Decider,
  deciders,
  type FinishedGame,
  leadForGood,
  leadOf,
  type ScoredMove,
} from "../../../highlights.ts";
import type { Highlights } from "../../../protocol/highlights.ts";
import { type Voice, person } from "../../../voice.ts";
import { type Card, halfSuitsIn } from "../cards.ts";
import * as m from "./highlights.messages.ts";
import { otherTeam, teamOf } from "../teams.ts";
import type { Literature, Verdict } from "../types.ts";
import { cardName, cardNames, halfSuitName } from "../words.ts";

type Move = ScoredMove<Literature>;
type ClaimMove = Move & { readonly event: Verdict };

/** Fewer hits in a row than this are nothing to remark on. */
const SHORTEST_RUN = 3;
/** More cards than this are too many to name. */
const NAMED_CARDS = 5;

function isRight({ seat, event }: ClaimMove): boolean {
  return event.winner === teamOf(seat);
}

function onClaim(title: string, claim: ClaimMove | undefined, voice: Voice): Decider | undefined {
  if (!claim) return undefined;
  const { n, seat, event, scores } = claim;
  const facts = { ...person(voice, seat), half: halfSuitName(event.half) };
  if (event.winner === null) return { n, seat, title, text: m.spoilt(facts) };
  // A team's number is also its first seat.
  const score = { ours: scores[event.winner], theirs: scores[otherTeam(event.winner)] };
  return {
    n,
    seat,
    title,
    text: (isRight(claim) ? m.claimed : m.gaveAway)({ ...facts, ...score }),
  };
}

/** The most cards that one of these players took before missing. */
function onLongestRun(
  moves: readonly Move[],
  counts: (seat: Seat) => boolean,
  voice: Voice,
): Decider | undefined {
  const runs: { n: number; seat: Seat; cards: Card[] }[] = [];
  let asker: Seat | null = null;
  for (const { n, seat, event } of moves) {
    if (event.kind !== "ask") continue;
    if (event.hit && seat !== asker) runs.push({ n, seat, cards: [] });
    if (event.hit) runs.at(-1)?.cards.push(event.card);
    asker = event.hit ? seat : null;
  }
  const best = runs
    .filter(({ seat, cards }) => counts(seat) && cards.length >= SHORTEST_RUN)
    .toSorted((a, b) => b.cards.length - a.cards.length)
    .at(0);
  if (!best) return undefined;
  const { n, seat, cards } = best;
  const [first, last] = [cards[0], cards[cards.length - 1]].map(cardName);
  const text =
    cards.length > NAMED_CARDS
      ? m.tookFromTo({ ...person(voice, seat), first, last })
      : m.tookInOneTurn({ ...person(voice, seat), cards: cardNames(cards) });
  return { n, seat, title: m.run({ count: cards.length }), text };
}

function figuresOf(seat: Seat, moves: readonly Move[], claims: readonly ClaimMove[]): string[] {
  const asks = moves.flatMap((move) =>
    move.seat === seat && move.event.kind === "ask" ? [move.event.hit] : [],
  );
  const own = claims.filter((claim) => claim.seat === seat);
  return [
    asks.length > 0 && m.asks({ hits: asks.filter(Boolean).length, count: asks.length }),
    own.length > 0 && m.claims({ right: own.filter(isRight).length, count: own.length }),
  ].filter((figure) => figure !== false);
}

export function highlights(game: FinishedGame<Literature>, voice: Voice): Highlights {
  const { moves, victors, options } = game;
  const claims = moves.filter((move): move is ClaimMove => move.event.kind === "claim");
  const halves = halfSuitsIn(options.deck).length;
  const clincher = claims.find(({ scores }, at) => leadOf(victors, scores) > halves - at - 1);
  const blunder = claims.findLast(
    (claim) =>
      !isRight(claim) && !victors.includes(claim.seat) && claim.n < (clincher?.n ?? Infinity),
  );
  const lead = leadForGood(game);
  return {
    moments: deciders([
      onClaim(m.clincher(), clincher, voice),
      onClaim(m.costlyClaim(), blunder, voice),
      onLongestRun(moves, (seat) => victors.length === 0 || victors.includes(seat), voice),
      onClaim(
        m.aheadForGood(),
        claims.find((claim) => claim === lead),
        voice,
      ),
      onClaim(m.firstClaim(), claims.at(0), voice),
      onClaim(m.lastClaim(), clincher ? undefined : claims.at(-1), voice),
    ]),
    figures: voice.names.map((_, seat) => figuresOf(seat, moves, claims)),
  };
}
