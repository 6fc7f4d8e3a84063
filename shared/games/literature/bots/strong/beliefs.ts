import type { Seat, Sight } from "../../../../game.ts";
import { sum } from "../../../numbers.ts";
import { HALF_SUIT_SIZE } from "../../cards.ts";
import { teamOf } from "../../teams.ts";
import type { Literature } from "../../types.ts";
import { PARTS, SIZE, type Holding } from "./holdings.ts";
import { read, type Reading } from "./reading.ts";
import { totals, waysOfOthers, type ByPart } from "./sharing.ts";
import type { Expectation, Expectations, Habits } from "./weights.ts";

/** Where the cards of an open half-suit probably are. */
export interface Belief extends Reading {
  /** A deal of the hidden cards has the product of its seats' weights, over `total`, as its chance. */
  readonly weights: readonly ByPart[];
  readonly total: number;
  /** For each seat, the chance that it holds just this part of the hidden cards. */
  readonly parts: readonly ByPart[];
}

export interface Beliefs {
  readonly halves: readonly Belief[];
  /** For each seat, the chance that it keeps the conventions. */
  readonly trust: readonly number[];
}

/** What a half-suit tells the others about one seat. */
interface Report {
  /** A weight for each number of hidden cards that the seat may hold. */
  readonly lengths: readonly number[];
  /** How many times likelier its asks were if it keeps the conventions. */
  readonly kept: number;
}

const ROUNDS = 3;
/** The odds that a seat keeps the conventions, before it has asked for anything. */
const FIRST_TRUST = { teammate: 1.5, opponent: 0.5 };

/** Expects the same habits of everyone. */
export function believe(sight: Sight<Literature>, habits: Habits): Beliefs {
  return believeBy(sight, {
    teammate: { habits, trust: FIRST_TRUST.teammate },
    opponent: { habits, trust: FIRST_TRUST.opponent },
  });
}

/**
 * Belief propagation. Each half-suit is summed exactly, over whole holdings, since that is what a
 * convention speaks of. Half-suits meet only in hand sizes and trust, on which they trade reports.
 */
export function believeBy(sight: Sight<Literature>, { teammate, opponent }: Expectations): Beliefs {
  const expected = (seat: Seat): Expectation =>
    teamOf(seat) === teamOf(sight.seat) ? teammate : opponent;
  const readings = read(sight, (seat) => expected(seat).habits);
  const open = readings.filter((reading) => reading.open);
  const claimed = readings.filter((reading) => !reading.open);
  const room = sight.view.counts.map(
    (count, seat) => count - sum(open.map(({ seats }) => SIZE[seats[seat].held])),
  );
  const oddsOnClaimed = room.map((_, seat) =>
    claimed.reduce((odds, { seats }) => odds * seats[seat].kept[0], expected(seat).trust),
  );
  const trustIn = (seat: Seat, heard: readonly Report[][]): number => {
    const odds = heard.reduce((all, report) => all * report[seat].kept, oddsOnClaimed[seat]);
    return 1 - 1 / (1 + odds);
  };

  const reports = open.map((reading) => firstReports(reading, room));
  const halves: Belief[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, reading] of open.entries()) {
      if (round > 0 && reading.hidden === 0) continue;
      const heard = reports.toSpliced(index, 1);
      const fits = room.map((size, seat) =>
        totals(
          heard.map((report) => report[seat].lengths),
          size,
        ).toReversed(),
      );
      const trust = room.map((_, seat) => trustIn(seat, heard));
      [halves[index], reports[index]] = weigh(reading, fits, trust);
    }
  }
  return { halves, trust: room.map((_, seat) => trustIn(seat, reports)) };
}

function firstReports({ hidden, seats }: Reading, room: readonly number[]): Report[] {
  return seats.map(({ plain, byLength }, seat) => {
    const odds = room[seat] / (sum(room) - room[seat] + 1);
    const lengths = byLength.map(() => 0);
    plain.forEach((weight, part) => (lengths[SIZE[part]] += weight));
    const weights = lengths.map((weight, length) => weight * byLength[length] * odds ** length);
    return { lengths: hidden === 0 ? [1] : scaled(weights), kept: 1 };
  });
}

/** `fits` says, for each seat, how well each number of cards from here would fill its hand. */
function weigh(
  reading: Reading,
  fits: readonly (readonly number[])[],
  trust: readonly number[],
): [Belief, Report[]] {
  const own = reading.seats.map(({ plain, kept, byLength }, seat) =>
    plain.map(
      (weight, part) =>
        weight * byLength[SIZE[part]] * (1 - trust[seat] + trust[seat] * kept[part]),
    ),
  );
  const fit = (seat: Seat, part: number): number =>
    SIZE[part] < fits[seat].length ? fits[seat][SIZE[part]] : 0;
  const weights = own.map((row, seat) =>
    scaled(row.map((weight, part) => weight * fit(seat, part))),
  );
  const ways = waysOfOthers(weights);
  const joint = weights.map((row, seat) => row.map((weight, part) => weight * ways[seat][part]));
  const reports = reading.seats.map(({ plain, kept, byLength }, seat) => {
    const lengths = byLength.map(() => 0);
    let ifPlain = 0;
    let ifKept = 0;
    for (let part = 0; part < plain.length; part++) {
      lengths[SIZE[part]] += own[seat][part] * ways[seat][part];
      const weight = plain[part] * byLength[SIZE[part]] * fit(seat, part) * ways[seat][part];
      ifPlain += weight;
      ifKept += weight * kept[part];
    }
    return { lengths: scaled(lengths), kept: ifPlain > 0 ? ifKept / ifPlain : 1 };
  });
  return [{ ...reading, weights, total: sum(joint[0]), parts: joint.map(scaled) }, reports];
}

function scaled(weights: readonly number[]): number[] {
  const total = sum(weights) || 1;
  return weights.map((weight) => weight / total);
}

/** The chance that a seat's cards of the half-suit pass a test. */
export function chanceThat(belief: Belief, seat: Seat, test: (hand: Holding) => boolean): number {
  const { held } = belief.seats[seat];
  return PARTS[belief.hidden].reduce(
    (all, part, index) => (test(held | part) ? all + belief.parts[seat][index] : all),
    0,
  );
}

const RANKS = Array.from({ length: HALF_SUIT_SIZE }, (_, rank) => rank);

/** For each card, lowest first, the chance that the seat holds it. */
export function chancesOf(belief: Belief, seat: Seat): number[] {
  return RANKS.map((rank) => chanceThat(belief, seat, (hand) => (hand & (1 << rank)) !== 0));
}
