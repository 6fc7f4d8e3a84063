import { shuffled, type Random } from "../random.ts";
import { seatOrder } from "./teams.ts";
import { clashesAmong, familiarity, met, type Clash, type Waiter } from "./waiter.ts";

export interface SeatingTerms {
  readonly seats: number;
  /** How many teams the game has: 0 where everyone plays alone. */
  readonly teams: number;
  /** The most tables to open. */
  readonly room: number;
  /**
   * How long people who keep being seated together are held back, in the hope of new company. Give
   * it only while another game is on whose players will want a next one.
   */
  readonly mixingWait?: number;
}

interface Seating<Id> {
  /** Who has each seat of each table to open. `null` is a bot. */
  readonly tables: (Id | null)[][];
  /** When time alone may next open a table. */
  readonly dueAt: number | null;
}

/** The games in a row after which one company is held back. */
const GAMES_BEFORE_MIXING = 2;
/** Bounds the search for a table around one person, which blocks could make exponential. */
const TRIES_A_PERSON = 24;

/** The tables that can open now. Those who have waited longest go first. */
export function seatWaiting<Id>(
  waiting: readonly Waiter<Id>[],
  terms: SeatingTerms,
  now: number,
  random: Random,
): Seating<Id> {
  const { seats, room, mixingWait = 0 } = terms;
  const clash = clashesAmong(waiting);
  const line = shuffled(waiting, random).toSorted(
    (a, b) => a.since - b.since || (a.played ?? 0) - (b.played ?? 0),
  );

  const full = takeGroups(line, room, (first, others) => fill(first, others, seats, clash));
  const left = without(line, full.flat());
  mix(full, clash);
  const heldUntil = (group: readonly Waiter<Id>[]): number =>
    isStale(group) ? Math.min(...group.map(({ since }) => since)) + mixingWait : now;
  const held = full.map(heldUntil);
  const ready = full.filter((_, index) => mixingWait === 0 || held[index] <= now);

  const short = withBots(left, { seats, room: room - ready.length }, now, clash);
  const times = [
    ...(mixingWait > 0 ? held : []),
    ...without(left, short.flat()).flatMap(({ botsAt }) => botsAt ?? []),
  ].filter((time) => time > now);
  const tables = [...ready, ...short].map((group) =>
    seatOrder(group, terms, random).map((person) => (person ? person.id : null)),
  );
  return { tables, dueAt: times.length > 0 && tables.length < room ? Math.min(...times) : null };
}

/** Goes down the line, and gathers a group around each person for whom there is one. */
function takeGroups<T>(
  line: readonly T[],
  room: number,
  gather: (first: T, others: readonly T[]) => T[] | undefined,
): T[][] {
  const groups: T[][] = [];
  let left = line;
  while (left.length > 0 && groups.length < room) {
    const [first, ...others] = left;
    const group = gather(first, others);
    if (group) groups.push(group);
    left = group ? without(others, group) : others;
  }
  return groups;
}

/** A full table of the earliest who can sit with `first` and with one another. */
function fill<Id>(
  first: Waiter<Id>,
  others: readonly Waiter<Id>[],
  seats: number,
  clash: Clash<Id>,
): Waiter<Id>[] | undefined {
  let tries = TRIES_A_PERSON;
  const extend = (group: Waiter<Id>[], behind: readonly Waiter<Id>[]): Waiter<Id>[] | undefined => {
    if (group.length === seats) return group;
    const newest = group[group.length - 1];
    const fitting = behind.filter((other) => !clash(newest, other));
    for (const [index, next] of fitting.entries()) {
      if (group.length + fitting.length - index < seats || tries-- <= 0) break;
      const found = extend([...group, next], fitting.slice(index + 1));
      if (found) return found;
    }
    return undefined;
  };
  return extend([first], others);
}

/** Once someone's wait for people is over, they are seated with all others who would accept bots. */
function withBots<Id>(
  line: readonly Waiter<Id>[],
  { seats, room }: Pick<SeatingTerms, "seats" | "room">,
  now: number,
  clash: Clash<Id>,
): Waiter<Id>[][] {
  const isDue = ({ botsAt = Infinity }: Waiter<Id>): boolean => botsAt <= now;
  const willing = line
    .filter(({ botsAt }) => botsAt !== undefined)
    .toSorted((a, b) => Number(isDue(b)) - Number(isDue(a)));
  return takeGroups(willing, room, (first, others) => {
    if (!isDue(first)) return undefined;
    const group = [first];
    for (const other of others)
      if (group.length < seats && !group.some((one) => clash(one, other))) group.push(other);
    return group;
  });
}

/** Swaps people between each table and the next, wherever that brings more new faces together. */
function mix<Id>(groups: Waiter<Id>[][], clash: Clash<Id>): void {
  const sameness = (pair: readonly Waiter<Id>[][]): number =>
    familiarity(pair[0], met) + familiarity(pair[1], met);
  const isPeaceful = (group: readonly Waiter<Id>[]): boolean =>
    group.every((one) => group.every((other) => one === other || !clash(one, other)));
  for (let index = 0; index + 1 < groups.length; index++) {
    let least = sameness(groups.slice(index, index + 2));
    for (const here of groups[index].keys())
      for (const there of groups[index + 1].keys()) {
        const [one, next] = [groups[index], groups[index + 1]];
        const swapped = [one.with(here, next[there]), next.with(there, one[here])];
        const after = sameness(swapped);
        if (after >= least || !swapped.every(isPeaceful)) continue;
        groups.splice(index, 2, ...swapped);
        least = after;
      }
  }
}

function isStale<Id>([{ recent = [] }, ...others]: readonly Waiter<Id>[]): boolean {
  const last = recent.slice(0, GAMES_BEFORE_MIXING);
  return (
    last.length === GAMES_BEFORE_MIXING &&
    last.every((meeting) => others.every(({ id }) => met(meeting, id)))
  );
}

function without<T>(items: readonly T[], taken: readonly T[]): T[] {
  const gone = new Set(taken);
  return items.filter((item) => !gone.has(item));
}
