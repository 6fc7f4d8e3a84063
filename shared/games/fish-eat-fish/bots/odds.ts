import { type Card, outcomeOf } from "../cards.ts";

/** One side of a contest, as everyone can see it. */
export interface Fighter {
  readonly size: number;
  readonly hand: readonly Card[];
}

/** Roughly how many fish a card would win in a later contest. */
const WORTH: Record<Card, number> = {
  0: 0,
  1: 0.2,
  2: 0.45,
  3: 0.75,
  4: 1.1,
  5: 1.5,
  octopus: 1.4,
  shark: 3,
};
const ROUNDS = 150;

/** How far a pair of cards moves my lead over the rival, counting the cards spent. */
function swing(me: Fighter, mine: Card, rival: Fighter, theirs: Card): number {
  const fish = {
    attacker: 2 * rival.size,
    defender: -2 * me.size,
    tie: rival.size - me.size,
    cancelled: 0,
  }[outcomeOf([mine, theirs], [me.size, rival.size])];
  return fish - WORTH[mine] + WORTH[theirs];
}

function bestOf(values: readonly number[]): number {
  return values.indexOf(Math.max(...values));
}

/**
 * Solves one contest by fictitious play: each side answers the other's choices so far.
 * A card drawn at random from `mix` is hard to outguess, and `value` is the swing to expect.
 */
export function solveContest(me: Fighter, rival: Fighter): { mix: Card[]; value: number } {
  const [mine, theirs] = [[...new Set(me.hand)], [...new Set(rival.hand)]];
  const swings = mine.map((card) => theirs.map((answer) => swing(me, card, rival, answer)));
  const myGains = swings.map((row) => row.reduce((sum, value) => sum + value) / row.length);
  const theirGains = theirs.map(() => 0);
  const mix: Card[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const choice = bestOf(myGains);
    mix.push(mine[choice]);
    swings[choice].forEach((value, answer) => (theirGains[answer] -= value));
    const answer = bestOf(theirGains);
    swings.forEach((row, card) => (myGains[card] += row[answer]));
  }
  return { mix, value: (Math.max(...myGains) - Math.max(...theirGains)) / (2 * ROUNDS) };
}
