import type { PlayedMove, Seat, TurningPoint } from "../../../game.ts";
import { listed, type Voice, person } from "../../../voice.ts";
import { type Card, cardsOf, type HalfSuit } from "../cards.ts";
import { gapsIn } from "../legal.ts";
import { type Odds, oddsFrom } from "../odds/index.ts";

import * as m from "./review.messages.ts";
import { teamOf } from "../teams.ts";
import type { Literature, Verdict } from "../types.ts";
import { view } from "../view.ts";
import { cardName, halfSuitName, cardNames, percent } from "../words.ts";

/** Counting can make two equal chances differ in their last digits. */
const ROUNDING = 1e-9;

type Move = PlayedMove<Literature>;
type Remark = Omit<TurningPoint, "n" | "seat">;

/** A lead too small to show in the figures is no reason to prefer a claim. */
function looksBetter(chance: number, than: number): boolean {
  return chance > than + ROUNDING && percent(chance) !== percent(than);
}

function onClaim({ seat, before }: Move, claim: Verdict, odds: Odds, voice: Voice): Remark {
  const { half, holders, winner } = claim;
  const chance = odds.chanceOfClaim(half, holders);
  const best = odds.likeliestClaim(half, teamOf(seat));
  const right = winner === teamOf(seat);
  const changes = cardsOf(before.options.deck, half).flatMap((card, place) =>
    best.holders[place] === holders[place]
      ? []
      : [m.cardWith({ ...person(voice, best.holders[place]), card: cardName(card) })],
  );
  const better = {
    choice: listed(changes),
    result: best.chance === 1 ? m.certain() : percent(best.chance),
    worth: "better",
  } as const;
  const facts = {
    ...person(voice, seat),
    half: halfSuitName(half),
    chance: percent(chance),
    right,
  };
  return {
    tone: right ? "good" : "poor",
    title: chance === 1 ? m.certainClaim() : m.gamble(facts),
    text: chance === 1 ? m.claimWasCertain(facts) : m.claimHadChance(facts),
    alternatives: looksBetter(best.chance, chance) ? [{ seat, choices: [better] }] : [],
  };
}

function onMissedCards({ seat }: Move, cards: readonly Card[], odds: Odds, voice: Voice): Remark {
  const holderOf = (card: Card): Seat => odds.of(card).indexOf(1);
  const places = [...new Set(cards.map(holderOf))].map((holder) => {
    const held = cards.filter((card) => holderOf(card) === holder);
    return m.cardsFrom({ ...person(voice, holder), cards: cardNames(held) });
  });
  return {
    tone: "poor",
    title: m.cardsMissed({ count: cards.length }),
    text: m.couldHaveTaken({
      ...person(voice, seat),
      cards: places.reduce((some, more) => m.andAlso({ some, more })),
    }),
    alternatives: [],
  };
}

/** Opponents cannot ask in a half-suit that a team holds whole, so waiting is not always a fault. */
function onMissedClaim(
  { seat }: Move,
  half: HalfSuit,
  moves: readonly Move[],
  voice: Voice,
): Remark {
  const won = moves.some(
    ({ event }) => event.kind === "claim" && event.half === half && event.winner === teamOf(seat),
  );
  const sequel = won ? m.wonLater() : m.neverWon();
  return {
    tone: won ? "plain" : "poor",
    title: won ? m.claimPutOff() : m.claimMissed(),
    text: `${m.couldHaveClaimed({ ...person(voice, seat), half: halfSuitName(half) })} ${sequel}`,
    alternatives: [],
  };
}

/**
 * Every claim with its odds, and what was certain when a player lost the turn with a miss. Each is
 * judged on the player's own hand and the whole log, and an oversight is told only once.
 */
export function* turningPoints(moves: readonly Move[], voice: Voice): Iterable<TurningPoint> {
  const told = new Set<string>();
  for (const move of moves) {
    const { n, seat, event, before } = move;
    if (event.kind === "pass" || (event.kind === "ask" && event.hit)) continue;
    const seen = view(before, seat);
    const odds = oddsFrom(seen, moves.slice(0, n));
    if (event.kind === "claim") {
      yield { n, seat, ...onClaim(move, event, odds, voice) };
      continue;
    }
    const isNew = (thing: string): boolean => !told.has(`${seat} ${thing}`);
    const cards = gapsIn(seen).filter((card) => {
      const holder = odds.of(card).indexOf(1);
      return holder >= 0 && teamOf(holder) !== teamOf(seat) && isNew(card);
    });
    const halves = seen.open.filter(
      (half) => isNew(half) && isPlaced(cardsOf(seen.options.deck, half), teamOf(seat), odds),
    );
    for (const thing of [...cards, ...halves]) told.add(`${seat} ${thing}`);
    if (cards.length > 0) yield { n, seat, ...onMissedCards(move, cards, odds, voice) };
    for (const half of halves) yield { n, seat, ...onMissedClaim(move, half, moves, voice) };
  }
}

function isPlaced(cards: readonly Card[], team: number, odds: Odds): boolean {
  return cards.every((card) =>
    odds.of(card).some((chance, holder) => chance === 1 && teamOf(holder) === team),
  );
}
