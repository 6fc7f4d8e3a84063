import { LIMITS } from "../limits.ts";
import type { SeasonStandings, SeasonView, StandingView } from "../protocol/club.ts";
import { mergeRatings, rateResult, ratingOf, type Ratings, type FinishedGame } from "./ratings.ts";
import {
  countResult,
  dropFromStandings,
  mergeStandings,
  placed,
  pointsOf,
  sumOf,
  tallyOf,
  type Standings,
} from "./standings.ts";

interface Season extends Standings {
  /** Counts from 1. */
  readonly n: number;
  readonly startedAt: number;
  endsAt: number | null;
}

type Standing = Omit<StandingView, "name">;

interface EndedSeason extends Pick<Season, "n" | "startedAt" | "games"> {
  readonly endsAt: number;
  /** Those who played, in order. */
  standings: readonly Standing[];
}

/**
 * A club's ratings and seasons. It knows members only by number, so it holds no name to change or
 * erase. Ratings carry over from season to season.
 */
export interface League {
  readonly ratings: Ratings;
  season: Season;
  /** The latest first. */
  archive: readonly EndedSeason[];
}

/** Words for a member's number, which in the archive may be that of someone who has gone. */
type NameOf = (member: number) => string;

export function newLeague(now: number): League {
  return { ratings: {}, season: newSeason(1, now), archive: [] };
}

function newSeason(n: number, startedAt: number): Season {
  return { n, startedAt, endsAt: null, games: 0, tallies: {}, partnerships: [] };
}

/** A game belongs to the season in which its result comes in. */
export function recordResult(league: League, result: FinishedGame): void {
  rateResult(league.ratings, result);
  countResult(league.season, result);
}

/** Archives the running season, without those who have `gone`, and begins one that has no date to end. */
export function endSeason(league: League, at: number, gone: readonly number[] = []): EndedSeason {
  const { n, startedAt, games, tallies } = league.season;
  const played = Object.keys(tallies).map(Number);
  const standings = standingsOf(
    league,
    played.filter((member) => !gone.includes(member)),
  );
  const ended = { n, startedAt, endsAt: at, games, standings };
  league.archive = bounded([ended, ...league.archive]);
  league.season = newSeason(n + 1, at);
  return ended;
}

function bounded(archive: readonly EndedSeason[]): EndedSeason[] {
  const { seasons, rows, leaders } = LIMITS.club.archive;
  let counted = 0;
  return archive.slice(0, seasons).map((season) => {
    counted += season.standings.length;
    return counted <= rows ? season : { ...season, standings: season.standings.slice(0, leaders) };
  });
}

/** Two members turn out to be one person, who keeps the games of both and the better of two places. */
export function mergeInLeague(league: League, from: number, into: number): void {
  mergeRatings(league.ratings, from, into);
  mergeStandings(league.season, from, into);
  for (const season of league.archive) {
    const [better, worse] = season.standings.filter(({ n }) => n === from || n === into);
    season.standings = season.standings
      .filter((row) => row !== worse)
      .map((row) => (row === better ? { ...row, ...(worse && sumOf(row, worse)), n: into } : row));
  }
}

/** Erases someone's record. Past seasons keep their row, so that nobody else's place changes. */
export function dropFromLeague(league: League, member: number): void {
  delete league.ratings[member];
  dropFromStandings(league.season, member);
}

/** The running season's standings among these members. */
export function standingsOf({ season, ratings }: League, members: readonly number[]): Standing[] {
  const rows = members.map((n) => ({ n, ...tallyOf(season, n), ...ratingOf(ratings, n) }));
  return placed(rows.toSorted((a, b) => b.rating - a.rating));
}

/** Those who came first, unless nobody won or drew a game. */
export function championsOf({ standings }: EndedSeason): number[] {
  return standings.filter((row) => row.place === 1 && pointsOf(row) > 0).map(({ n }) => n);
}

export function seasonView(season: Season | EndedSeason, nameOf: NameOf): SeasonView {
  const { n, startedAt, endsAt, games } = season;
  const champions = "standings" in season ? championsOf(season).map(nameOf) : [];
  return { n, startedAt, endsAt, games, champions };
}

/** Season `n` with its table: the running one among `members`, or one from the archive. */
export function seasonStandings(
  league: League,
  n: number,
  members: readonly number[],
  nameOf: NameOf,
): SeasonStandings | undefined {
  const season = [league.season, ...league.archive].find((one) => one.n === n);
  if (!season) return undefined;
  const rows = "standings" in season ? season.standings : standingsOf(league, members);
  const standings = rows.map((row) => ({ ...row, name: nameOf(row.n) }));
  return { ...seasonView(season, nameOf), standings };
}
