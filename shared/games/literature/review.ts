import type { PlayedMove, Seat, TurningPoint } from "../../game.ts";
import { listed, subject, type Voice, who } from "../../voice.ts";
import { type Card, cardsOf, type HalfSuit } from "./cards.ts";
import { gapsIn } from "./legal.ts";
import { type Odds, oddsFrom } from "./odds/index.ts";
import { percent } from "./percent.ts";
import { teamOf } from "./teams.ts";
import type { Literature, Verdict } from "./types.ts";
import { view } from "./view.ts";
import { cardName, halfSuitName } from "./words.ts";

type Move = PlayedMove<Literature>;
type Remark = Omit<TurningPoint, "n" | "seat">;

/** Counting can make two equal chances differ in their last digits. */
const ROUNDING = 1e-9;

function onClaim({ seat, before }: Move, claim: Verdict, odds: Odds, voice: Voice): Remark {
  const { half, holders, winner } = claim;
  const chance = odds.chanceOfClaim(half, holders);
  const best = odds.likeliestClaim(half, teamOf(seat));
  const right = winner === teamOf(seat);
  const changes = cardsOf(before.options.deck, half).flatMap((card, place) =>
    best.holders[place] === holders[place]
      ? []
      : [`${cardName(card)} with ${who(voice, best.holders[place])}`],
  );
  const inWords = (some: number): string => (some === 1 ? "certain" : percent(some));
  const better = {
    choice: listed(changes),
    result: inWords(best.chance),
    worth: "better",
  } as const;
  const gamble = `${right ? "A right" : "A wrong"} claim at ${percent(chance)}`;
  const prospect = chance === 1 ? "was certain" : `had a ${percent(chance)} chance`;
  return {
    tone: right ? "good" : "poor",
    title: chance === 1 ? "A certain claim" : gamble,
    text: `${subject(voice, seat)} claimed the ${halfSuitName(half)}. On what could be known from that seat, the claim ${prospect}.`,
    alternatives: best.chance > chance + ROUNDING ? [{ seat, choices: [better] }] : [],
  };
}

function onMissedCards({ seat }: Move, cards: readonly Card[], odds: Odds, voice: Voice): Remark {
  const holderOf = (card: Card): Seat => odds.of(card).indexOf(1);
  const places = [...new Set(cards.map(holderOf))].map((holder) => {
    const held = cards.filter((card) => holderOf(card) === holder);
    return `the ${listed(held.map(cardName))} from ${who(voice, holder)}`;
  });
  return {
    tone: "poor",
    title: cards.length === 1 ? "A certain card missed" : `${cards.length} certain cards missed`,
    text: `${subject(voice, seat)} lost the turn, but could first have taken ${places.join(", and ")}.`,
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
  const sequel = won ? "The team won them later." : "The team never won them.";
  return {
    tone: won ? "plain" : "poor",
    title: won ? "A certain claim put off" : "A certain claim missed",
    text: `${subject(voice, seat)} could have claimed the ${halfSuitName(half)} for certain. ${sequel}`,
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
