import { LIMITS } from "../../../shared/limits.ts";
import type { PeopleView, Tally } from "../../../shared/protocol/people.ts";
import type { Rung } from "../../../shared/protocol/snapshot.ts";
import type { Companion, Company } from "../../../shared/table/views/company.ts";

/** Someone with whom the player has begun a game. */
export interface KnownPerson extends Record<Companion["side"], Tally> {
  readonly id: string;
  /** Tells this entry from an earlier one for the same person, which gave way at the limit. */
  readonly serial: number;
  name: string;
  metAt: number;
  /** How many games count towards this entry. It goes with the last. */
  games: number;
}

/** Running totals of a player's games, so that reading them costs one row however many there are. */
export interface History {
  results: PeopleView["results"];
  /** The latest first. */
  people: KnownPerson[];
  serials: number;
  /** Wins alone among bots, by game and level. */
  ladder?: (Rung & { wins: number })[];
}

export const NO_HISTORY: History = { results: [], people: [], serials: 0 };

/** What one game has added to the totals. Its listing keeps this, so that it can be taken off again. */
export interface Counted {
  readonly company: Company;
  /** The entry of each of `company.others`. */
  readonly serials: readonly number[];
}

export function isCounted(counted: Counted | undefined, company: Company | undefined): boolean {
  return JSON.stringify(counted?.company) === JSON.stringify(company);
}

/**
 * Replaces what a game added to the totals with what its table says now. So it counts once however
 * often it is reported, and follows a seat that is renamed, merged, erased or taken over.
 */
export function recounted(
  before: History,
  old: Counted | undefined,
  company: Company | undefined,
  openedAt: number,
): { history: History; counted: Counted | undefined } {
  const history = structuredClone(before);
  const counted = company && {
    company,
    serials: company.others.map((other) => meet(history, other, old, openedAt).serial),
  };
  if (old) add(history, old, -1);
  if (counted) add(history, counted, 1);
  history.people = history.people
    .filter(({ games }) => games > 0)
    .toSorted((a, b) => b.metAt - a.metAt)
    .slice(0, LIMITS.knownPeople);
  history.results = history.results.filter(({ people, bots }) =>
    [people, bots].some(({ won, drawn, lost }) => won + drawn + lost > 0),
  );
  return { history, counted };
}

function meet(
  history: History,
  { id, name }: Companion,
  old: Counted | undefined,
  metAt: number,
): KnownPerson {
  let known = history.people.find((one) => one.id === id);
  if (!known) {
    const tallies = { with: noGames(), against: noGames(), againstBots: noGames() };
    known = { id, serial: history.serials++, name, metAt, games: 0, ...tallies };
    history.people.push(known);
  }
  // A table that repeats a name may not have heard of a newer one.
  if (old?.company.others.find((one) => one.id === id)?.name !== name) known.name = name;
  known.metAt = Math.max(known.metAt, metAt);
  return known;
}

function add(history: History, { company, serials }: Counted, games: 1 | -1): void {
  if (company.result) resultsAt(history, company.game)[company.opponents][company.result] += games;
  if (company.beaten) addWins(history, { game: company.game, level: company.beaten }, games);
  for (const [index, { side, result }] of company.others.entries()) {
    const known = history.people.find(({ serial }) => serial === serials[index]);
    if (!known) continue;
    known.games += games;
    if (result) known[side][result] += games;
  }
}

function addWins(history: History, rung: Rung, games: 1 | -1): void {
  const { ladder = [] } = history;
  const known = ladder.find(({ game, level }) => game === rung.game && level === rung.level);
  const wins = (known?.wins ?? 0) + games;
  history.ladder = ladder.filter((one) => one !== known);
  if (wins > 0) history.ladder.push({ ...rung, wins });
}

function resultsAt({ results }: History, game: string): History["results"][number] {
  const found = results.find((one) => one.game === game);
  if (found) return found;
  const fresh = { game, people: noGames(), bots: noGames() };
  results.push(fresh);
  return fresh;
}

function noGames(): Tally {
  return { won: 0, drawn: 0, lost: 0 };
}
