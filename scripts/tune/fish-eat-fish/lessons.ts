import { afterCards } from "../../../shared/games/fish-eat-fish/bots/contest.ts";
import { drawFrom } from "../../../shared/games/fish-eat-fish/bots/equilibrium.ts";
import {
  type Chances,
  judge,
  type Network,
} from "../../../shared/games/fish-eat-fish/bots/network.ts";
import { placedAtRandom } from "../../../shared/games/fish-eat-fish/bots/placing.ts";
import {
  afterMove,
  pathsOf,
  type Position,
  positionOf,
} from "../../../shared/games/fish-eat-fish/bots/position.ts";
import { bestLine, glance, type Line } from "../../../shared/games/fish-eat-fish/bots/search.ts";
import { DEFAULTS } from "../../../shared/games/fish-eat-fish/options.ts";
import { begin } from "../../../shared/games/fish-eat-fish/setup.ts";
import type { Options } from "../../../shared/games/fish-eat-fish/types.ts";
import { view } from "../../../shared/games/fish-eat-fish/view.ts";
import { pick, type Random } from "../../../shared/random.ts";

export interface Lesson {
  readonly position: Position;
  readonly target: Chances;
}

/** How often a move, and a card, is made at random, so that poor positions are studied too. */
const STRAY_MOVES = 0.06;
const STRAY_CARDS = 0.12;
/** How much of a later surprise is passed back a turn: the λ of temporal-difference learning. */
const TRACE = 0.7;

/**
 * Plays the network against itself, looking one move ahead. A position's target is what its best
 * move promised, corrected by later surprises. The luck of the cards is no part of it.
 */
export function lessonsOfGame(network: Network, seats: number, random: Random): Lesson[] {
  const turns: { position: Position; promise: Chances; strayed: boolean }[] = [];
  let position = opening(seats, random);
  while (position.turn !== null) {
    const best = bestLine(network, position, position.turn, 0);
    const strayed = random.fraction() < STRAY_MOVES;
    const line = strayed
      ? glance(network, position, pick(pathsOf(position, position.turn), random))
      : best;
    turns.push({ position, promise: best.chances, strayed });
    position = played(position, line, random);
  }

  let surprise: Chances = position.owned.map(() => 0);
  return turns.toReversed().map((turn) => {
    const trace = turn.strayed ? 0 : TRACE;
    const target = turn.promise.map((chance, seat) => chance + trace * surprise[seat]);
    surprise = judge(network, turn.position).map((chance, seat) => target[seat] - chance);
    return { position: turn.position, target };
  });
}

function played(position: Position, { path, contest }: Line, random: Random): Position {
  if (!contest) return afterMove(position, path);
  const [attack, defence] = contest.matrix.cards.map((cards, side) =>
    random.fraction() < STRAY_CARDS
      ? pick(cards, random)
      : cards[drawFrom(contest.mixes[side], random)],
  );
  return afterCards(position, path, [attack, defence]);
}

function opening(seats: number, random: Random): Position {
  const mixed: Options = {
    ...DEFAULTS,
    sharks: pick([1, 2], random),
    stackLimit: pick([null, 5], random),
    mustAttack: pick([false, true], random),
  };
  const begun = begin(seats, pick([DEFAULTS, mixed], random), { first: 0 });
  if (!begun.ok) throw new Error(begun.message);
  return placedAtRandom(positionOf(view(begun.value, null)), 0, random);
}
