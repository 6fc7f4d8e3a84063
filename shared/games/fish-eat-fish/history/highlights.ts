import type { Seat } from "../../../game.ts";
import {
  type Decider,
  deciders,
  type FinishedGame,
  leadForGood,
  type ScoredMove,
} from "../../../highlights.ts";
import type { Highlights } from "../../../protocol/highlights.ts";
import { type Voice, person } from "../../../voice.ts";
import { type Card, outcomeOf } from "../cards.ts";
import * as m from "./highlights.messages.ts";
import type { FishEatFish } from "../types.ts";
import { cardName } from "../words.ts";

type Move = ScoredMove<FishEatFish>;

interface Side {
  readonly seat: Seat;
  readonly size: number;
  readonly card: Card;
}

/** A contest that one side won. */
interface Bite {
  readonly move: Move;
  readonly winner: Side;
  readonly loser: Side;
}

function biteIn(move: Move): Bite | undefined {
  if (move.event.kind !== "reveal") return undefined;
  const { seats, sizes, cards } = move.event;
  const [attacker, defender] = seats.map((seat, at) => ({
    seat,
    size: sizes[at],
    card: cards[at],
  }));
  const outcome = outcomeOf(cards, sizes);
  if (outcome === "attacker") return { move, winner: attacker, loser: defender };
  return outcome === "defender" ? { move, winner: defender, loser: attacker } : undefined;
}

function describeBite({ winner, loser }: Bite, { you, names }: Voice): string {
  return m.ate({
    reader: you === winner.seat ? "winner" : you === loser.seat ? "loser" : "neither",
    winner: names[winner.seat],
    loser: names[loser.seat],
    fish: loser.size,
    card: cardName(winner.card),
    beaten: cardName(loser.card),
  });
}

/** Only a meal or a contest is worth telling: a lead while fish are placed means nothing. */
function remarkOn(title: string, move: Move | undefined, voice: Voice): Decider | undefined {
  if (!move) return undefined;
  const { n, seat, event } = move;
  if (event.kind === "eat")
    return { n, seat, title, text: m.ateNeutral({ ...person(voice, seat), to: event.to }) };
  if (event.kind !== "reveal") return undefined;
  const bite = biteIn(move);
  if (bite) return { n, seat: bite.winner.seat, title, text: describeBite(bite, voice) };
  const escaper = event.seats.find((_, side) => event.cards[side] === "octopus");
  return escaper === undefined
    ? { n, seat: event.seats[0], title, text: m.tied({ to: event.to }) }
    : { n, seat: escaper, title, text: m.escaped({ ...person(voice, escaper), to: event.to }) };
}

function figuresOf(seat: Seat, moves: readonly Move[], bites: readonly Bite[]): string[] {
  const count = moves.filter(
    ({ event }) => event.kind === "reveal" && event.seats.includes(seat),
  ).length;
  const won = bites.filter(({ winner }) => winner.seat === seat);
  const neutrals = moves.filter((move) => move.seat === seat && move.event.kind === "eat").length;
  const eaten = won.reduce((fish, { loser }) => fish + loser.size, neutrals);
  return [
    count > 0 && m.contests({ won: won.length, count }),
    eaten > 0 && m.eaten({ count: eaten }),
  ].filter((figure) => figure !== false);
}

export function highlights(game: FinishedGame<FishEatFish>, voice: Voice): Highlights {
  const { moves, victors } = game;
  const contests = moves.filter(({ event }) => event.kind === "reveal");
  const bites = moves.flatMap((move) => biteIn(move) ?? []);
  const bySize = bites.toSorted((a, b) => b.loser.size - a.loser.size);
  const upset = bySize.find(
    ({ winner, loser }) => victors.includes(winner.seat) && winner.size < loser.size,
  );
  return {
    moments: deciders([
      victors.length === 1
        ? remarkOn(m.aheadForGood(person(voice, victors[0])), leadForGood(game), voice)
        : undefined,
      remarkOn(m.biggestBite(), bySize.at(0)?.move, voice),
      remarkOn(m.upset(), upset?.move, voice),
      remarkOn(m.lastContest(), contests.at(-1), voice),
      remarkOn(m.firstContest(), contests.at(0), voice),
    ]),
    figures: voice.names.map((_, seat) => figuresOf(seat, moves, bites)),
  };
}
