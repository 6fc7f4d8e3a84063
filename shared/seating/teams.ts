import { shuffled, type Random } from "../random.ts";
import { familiarity, type Waiter } from "./waiter.ts";

/** A person, or `null` for a bot. */
type Place<Id> = Waiter<Id> | null;

/** The gap between teams' mean ratings that is worth accepting to part two who were just partners. */
const POINTS_FOR_NEW_PARTNER = 10;

/**
 * Puts people in seats, where seat `s` plays for team `s % teams`, and bots in the rest. People are
 * spread evenly over the teams, and then a close game is weighed against new partners.
 */
export function seatOrder<Id>(
  people: readonly Waiter<Id>[],
  { seats, teams }: { readonly seats: number; readonly teams: number },
  random: Random,
): Place<Id>[] {
  const places = shuffled(
    Array.from({ length: seats }, (_, index) => people.at(index) ?? null),
    random,
  );
  if (teams < 2) return places;
  const best = splits(places, seats / teams)
    .filter((sides) => spread(sides.map((side) => peopleIn(side).length)) <= 1)
    .map((sides) => ({ sides, cost: costOf(sides) }))
    .reduce((least, split) => (split.cost < least.cost ? split : least));
  const sides = shuffled(best.sides, random);
  return places.map((_, seat) => sides[seat % teams][Math.floor(seat / teams)]);
}

function costOf<Id>(sides: readonly Place<Id>[][]): number {
  const teams = sides.map(peopleIn).filter((team) => team.length > 0);
  const strengths = teams.map((team) => sum(team.map(({ rating = 0 }) => rating)) / team.length);
  const repeats = teams.map((team) =>
    familiarity(team, ({ partners }, id) => partners.includes(id)),
  );
  return spread(strengths) + POINTS_FOR_NEW_PARTNER * sum(repeats);
}

/** Every way to divide some items into sides of one size. Eight into two gives 35. */
function splits<T>(items: readonly T[], size: number): T[][][] {
  if (items.length <= size) return [[[...items]]];
  const [first, ...others] = items;
  return choices(others, size - 1).flatMap(({ taken, left }) =>
    splits(left, size).map((sides) => [[first, ...taken], ...sides]),
  );
}

function choices<T>(items: readonly T[], count: number): { taken: T[]; left: T[] }[] {
  if (count === 0) return [{ taken: [], left: [...items] }];
  if (items.length < count) return [];
  const [first, ...others] = items;
  return [
    ...choices(others, count - 1).map(({ taken, left }) => ({ taken: [first, ...taken], left })),
    ...choices(others, count).map(({ taken, left }) => ({ taken, left: [first, ...left] })),
  ];
}

function peopleIn<Id>(side: readonly Place<Id>[]): Waiter<Id>[] {
  return side.filter((place) => place !== null);
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, one) => total + one, 0);
}

function spread(numbers: readonly number[]): number {
  return Math.max(...numbers) - Math.min(...numbers);
}
