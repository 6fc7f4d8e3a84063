import type { Card, HalfSuit } from "../cards.ts";
import { finish, waysAroundBlanks } from "./blanks.ts";
import { dealBackwards } from "./deal.ts";
import { latticeOf, type Lattice } from "./lattice.ts";
import { waysAcross, type Split } from "./leaps.ts";
import { isBlank, type Group, type Puzzle } from "./puzzle.ts";
import { stagesOf, type Stage } from "./stages.ts";
import { Trail } from "./trail.ts";

/** The deals that fit a puzzle, each counted by its weight. */
interface Count {
  readonly total: number;
  /** For each doubtful card, numbers in proportion to the deals that give it to each seat. */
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

/** Deals the doubtful cards one by one, forwards and then backwards. Blank groups come last, all at once. */
export function count({ groups, room }: Puzzle): Count {
  if (room.some((cards) => cards < 0)) throw new RangeError(NO_DEAL);
  const lattice = latticeOf(room);
  const blanks = groups.filter((group) => isBlank(group, room));
  const marked = groups.filter((group) => !blanks.includes(group));
  const dealt = marked.reduce((sum, { doubts }) => sum + doubts.length, 0);
  const rounds = roundsOf(lattice, marked, dealt);

  const trail = new Trail(
    lattice,
    rounds.flatMap(({ stages }) => stages),
    rounds.map((round) => round.dealt),
  );

  const bySeat = new Map<Card, readonly number[]>();
  const around = new Map<HalfSuit, (split: Split) => number>();
  const ending = finish(lattice, dealt, trail.last, room.length);
  for (const { half, doubts } of blanks) {
    around.set(half, waysAroundBlanks.bind(null, lattice, dealt, trail.last));
    for (const { card } of doubts) bySeat.set(card, ending.bySeat);
  }

  let { rest } = ending;
  for (const { half, stages, dealt: before } of rounds.toReversed()) {
    const restOfOthers = rest;
    for (let index = stages.length - 1; index >= 0; index--) {
      const ways = trail.take(before + index);
      const restAfter = rest;
      const deals = room.map(() => 0);
      rest = new Float64Array(ways.length);
      for (const edge of stages[index].edges) {
        deals[edge.seat] += dealBackwards(lattice, before + index, edge, ways, rest, restAfter);
      }
      bySeat.set(stages[index].card, deals);
      // Bound, because a closure would keep the whole trail alive.
      if (index === 0) around.set(half, waysAcross.bind(null, lattice, before, ways, restOfOthers));
    }
  }
  if (!(rest[0] > 0)) throw new RangeError(NO_DEAL);
  return { total: rest[0], bySeat, around };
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
