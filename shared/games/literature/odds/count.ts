import type { Card, HalfSuit } from "../cards.ts";
import { dealBackwards, dealForwards } from "./deal.ts";
import { latticeOf, type Lattice } from "./lattice.ts";
import { waysAcross, waysToFill, type Split } from "./leaps.ts";
import { isBlank, type Group, type Puzzle } from "./puzzle.ts";
import { stagesOf, type Stage } from "./stages.ts";

/** The deals that fit a puzzle, each counted by its weight. */
export interface Count {
  readonly total: number;
  /** For each doubtful card, the deals that give it to each seat. */
  readonly bySeat: ReadonlyMap<Card, readonly number[]>;
  /** For each group, the ways to deal all other cards once its own are split among the seats. */
  readonly around: ReadonlyMap<HalfSuit, (split: Split) => number>;
}

/** A group's turn to be dealt, after `dealt` other cards. */
interface Round {
  readonly half: HalfSuit;
  readonly stages: readonly Stage[];
  readonly dealt: number;
}

const NO_DEAL = "No deal fits both this view and this log.";

/** 16 MB. Past this, a round's inner layers are worked out again on the way back. */
const MOST_NUMBERS_KEPT = 2_000_000;

/** Deals the doubtful cards one by one, forwards and then backwards. Blank groups come last, all at once. */
export function count({ groups, room }: Puzzle): Count {
  if (room.some((cards) => cards < 0)) throw new RangeError(NO_DEAL);
  const lattice = latticeOf(room);
  const blanks = groups.filter((group) => isBlank(group, room));
  const marked = groups.filter((group) => !blanks.includes(group));
  const dealt = marked.reduce((sum, { doubts }) => sum + doubts.length, 0);
  const rounds = roundsOf(lattice, marked, dealt);

  let ways: Float64Array = Float64Array.of(1);
  let kept = 0;
  const trails = rounds.map((round) => {
    const trail = trailOf(lattice, round, ways, round.stages.length);
    ways = trail[round.stages.length];
    kept += trail.reduce((sum, { length }) => sum + length, 0);
    return kept > MOST_NUMBERS_KEPT ? [trail[0]] : trail;
  });

  const bySeat = new Map<Card, readonly number[]>();
  const around = new Map<HalfSuit, (split: Split) => number>();
  if (blanks.length > 0) {
    const scratch = new Float64Array(ways.length);
    const aroundBlanks = (split: Split): number =>
      dot(ways, waysToFill(lattice, dealt, split, scratch));
    const deals = room.map((cards, seat) =>
      cards === 0 ? 0 : aroundBlanks(room.map((_, other) => Number(other === seat))),
    );
    for (const { half, doubts } of blanks) {
      around.set(half, aroundBlanks);
      for (const { card } of doubts) bySeat.set(card, deals);
    }
  }

  let rest = waysToFill(
    lattice,
    dealt,
    room.map(() => 0),
  );
  for (const round of rounds.toReversed()) {
    const { stages } = round;
    const saved = trails.pop() ?? [];
    const trail = saved.length > 1 ? saved : trailOf(lattice, round, saved[0], stages.length - 1);
    around.set(round.half, bridge(lattice, round.dealt, trail[0], rest));
    for (let index = stages.length - 1; index >= 0; index--) {
      const restAfter = rest;
      const deals = room.map(() => 0);
      rest = new Float64Array(trail[index].length);
      for (const edge of stages[index].edges) {
        deals[edge.seat] += dealBackwards(
          lattice,
          round.dealt + index,
          edge,
          trail[index],
          rest,
          restAfter,
        );
      }
      bySeat.set(stages[index].card, deals);
    }
  }
  if (!(rest[0] > 0)) throw new RangeError(NO_DEAL);
  return { total: rest[0], bySeat, around };
}

/** A closure of its own, so that it keeps only these two layers alive. */
function bridge(
  lattice: Lattice,
  dealt: number,
  ways: Float64Array,
  rest: Float64Array,
): (split: Split) => number {
  return (split) => waysAcross(lattice, dealt, split, ways, rest);
}

/** The ways to reach each filling: before the round, and after each of its first `cards` cards. */
function trailOf(
  lattice: Lattice,
  round: Round,
  ways: Float64Array,
  cards: number,
): Float64Array[] {
  const trail = [ways];
  for (const [index, { edges, nodesAfter }] of round.stages.slice(0, cards).entries()) {
    const dealt = round.dealt + index;
    const after = new Float64Array(nodesAfter * lattice.layers[dealt + 1].size);
    for (const edge of edges) dealForwards(lattice, dealt, edge, trail[index], after);
    trail.push(after);
  }
  return trail;
}

/** The middle layers are by far the largest, so the groups with the most edges go to the two ends. */
function roundsOf({ layers }: Lattice, groups: readonly Group[], cards: number): Round[] {
  const edgesPerCard = ({ stages }: Pick<Round, "stages">): number =>
    stages.reduce((sum, { edges }) => sum + edges.length, 0) / stages.length;
  const waiting = groups.map((group) => ({ half: group.half, stages: stagesOf(group) }));
  waiting.sort((a, b) => edgesPerCard(b) - edgesPerCard(a));
  let [front, back] = [0, cards];
  const rounds = waiting.map(({ half, stages }): Round => {
    const atFront = layers[front].size <= layers[back].size;
    if (atFront) front += stages.length;
    else back -= stages.length;
    return { half, stages, dealt: atFront ? front - stages.length : back };
  });
  return rounds.toSorted((a, b) => a.dealt - b.dealt);
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}
