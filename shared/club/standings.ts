import type { Seat } from "../game.ts";
import { LIMITS } from "../limits.ts";
import { verdictFor } from "../outcome.ts";
import { isCalledOff, membersIn, sidesOf, wasLetDown, type FinishedGame } from "./ratings.ts";

/** A defeat after a teammate left is played, but not lost. */
interface Tally {
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

interface Partnership {
  /** The lower number first. */
  readonly members: readonly [number, number];
  readonly played: number;
  readonly won: number;
}

/** What a season has counted. */
export interface Standings {
  games: number;
  /** By member. Someone with no result has no entry. */
  tallies: Partial<Record<number, Tally>>;
  /** The pair that played longest ago first. */
  partnerships: readonly Partnership[];
}

const NO_GAMES: Tally = { played: 0, won: 0, drawn: 0, lost: 0 };
const PARTNERSHIPS_SHOWN = 5;

export function tallyOf({ tallies }: Standings, member: number): Tally {
  return tallies[member] ?? NO_GAMES;
}

/** Whoever left has lost, whatever a bot made of their seat, and even if the rest called the game off. */
export function countResult(standings: Standings, result: FinishedGame): void {
  const { game, outcome } = result;
  if (!isCalledOff(result)) standings.games++;
  const stayed: { seat: Seat; member: number; won: number }[] = [];
  for (const { seat, member } of membersIn(result)) {
    const { left } = outcome[seat];
    const verdict = left ? "lost" : verdictFor(outcome, game, seat);
    if (verdict === null) continue;
    const spared = verdict === "lost" && wasLetDown(result, seat);
    const tally = { ...NO_GAMES, played: 1, [verdict]: spared ? 0 : 1 };
    standings.tallies[member] = sumOf(tallyOf(standings, member), tally);
    if (!left && !spared) stayed.push({ seat, member, won: tally.won });
  }
  for (const side of sidesOf(result)) {
    const team = stayed.filter(({ seat }) => side.includes(seat));
    for (const [index, { member, won }] of team.entries())
      for (const partner of team.slice(index + 1))
        addPartnership(standings, { members: pairOf(member, partner.member), played: 1, won });
  }
}

/**
 * Orders rows by wins, a draw being half of one, and then by fewest defeats. Equal records share a
 * place, and those who have not played come last, with none.
 */
export function placed<Row extends Tally>(
  rows: readonly Row[],
): (Row & { place: number | null })[] {
  const sorted = rows.toSorted(compare);
  let place = 1;
  return sorted.map((row, index) => {
    if (index > 0 && compare(sorted[index - 1], row) !== 0) place = index + 1;
    return { ...row, place: row.played > 0 ? place : null };
  });
}

function compare(a: Tally, b: Tally): number {
  return Math.sign(b.played) - Math.sign(a.played) || pointsOf(b) - pointsOf(a) || a.lost - b.lost;
}

export function pointsOf({ won, drawn }: Tally): number {
  return won + drawn / 2;
}

/** The pairs with the most wins, in the fewest games, leaving out those who have `gone`. */
export function bestPartnerships(
  { partnerships }: Standings,
  gone: ReadonlySet<number> = new Set(),
): Partnership[] {
  return partnerships
    .filter(({ won, members }) => won > 0 && !members.some((member) => gone.has(member)))
    .toSorted((a, b) => b.won - a.won || a.played - b.played)
    .slice(0, PARTNERSHIPS_SHOWN);
}

export function mergeStandings(standings: Standings, from: number, into: number): void {
  const tally = standings.tallies[from];
  if (tally) standings.tallies[into] = sumOf(tallyOf(standings, into), tally);
  const moved = standings.partnerships.filter(({ members }) => members.includes(from));
  dropFromStandings(standings, from);
  for (const { members, ...games } of moved) {
    const partner = members[0] === from ? members[1] : members[0];
    if (partner !== into) addPartnership(standings, { members: pairOf(into, partner), ...games });
  }
}

export function dropFromStandings(standings: Standings, member: number): void {
  delete standings.tallies[member];
  standings.partnerships = standings.partnerships.filter(
    ({ members }) => !members.includes(member),
  );
}

export function sumOf(a: Tally, b: Tally): Tally {
  return {
    played: a.played + b.played,
    won: a.won + b.won,
    drawn: a.drawn + b.drawn,
    lost: a.lost + b.lost,
  };
}

function addPartnership(standings: Standings, { members, played, won }: Partnership): void {
  const all = standings.partnerships;
  const known = all.find((one) => one.members[0] === members[0] && one.members[1] === members[1]);
  const isFull = all.length >= LIMITS.club.partnerships;
  const replaced =
    known ?? (isFull && all.reduce((least, one) => (one.played < least.played ? one : least)));
  standings.partnerships = [
    ...all.filter((one) => one !== replaced),
    { members, played: played + (known?.played ?? 0), won: won + (known?.won ?? 0) },
  ];
}

function pairOf(one: number, other: number): Partnership["members"] {
  return one < other ? [one, other] : [other, one];
}
