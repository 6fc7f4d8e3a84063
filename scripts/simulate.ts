import type { Game } from "../shared/game.ts";
import { GAMES } from "../shared/games/index.ts";
import { fail } from "./launcher/run.js";
import { playByCorrespondence, type Outcome, type Scenario } from "./simulate/correspondence.ts";
import {
  MEMBERS,
  playSeason,
  VANISHING,
  type PlayedGame,
  type SeasonOutcome,
} from "./simulate/season.ts";
import { marginOfError, mean, median } from "./statistics.ts";

const [count = "100", only] = process.argv.slice(2);
const games = GAMES.filter(({ id }) => only === undefined || id === only);
if (!/^[1-9]\d*$/.test(count) || (games.length === 0 && only !== "club"))
  fail("Usage: npm run simulate -- [COUNT] [GAME | club]");

/** Stand-ins are strong bots, whose thinking takes most of the time. */
const VANISHING_SHARE = 0.1;
/** A season has some sixty games. */
const SEASONS_SHARE = 0.1;
const SEASON_DAYS = 365;

function outcomes(scenario: Scenario, share = 1): Outcome[] {
  return Array.from({ length: Math.ceil(Number(count) * share) }, (_, seed) =>
    playByCorrespondence(scenario, seed),
  );
}

function medianDays(all: readonly Outcome[]): number {
  return median(all.map(({ days }) => days ?? Infinity));
}

for (const game of games) {
  for (const seats of new Set([game.usualSeats, ...game.seatCounts.filter((size) => size === 4)])) {
    const [never, half, always] = [0, 0.5, 1].map((planning) =>
      medianDays(outcomes({ game, seats, planning, vanishing: 0 })),
    );
    const risky = outcomes({ game, seats, planning: 0.5, vanishing: 0.2 }, VANISHING_SHARE);
    const attended = risky.filter(({ someoneStayed }) => someoneStayed);
    const finished = (all: readonly Outcome[]): string =>
      `${all.filter(({ days }) => days !== null).length} of ${all.length}`;
    console.log(`${game.title}, ${seats} seats, ${count} games`);
    console.log(
      game.plans
        ? `  median days: ${never.toFixed(1)} without plans, ${half.toFixed(2)} planning at half the visits, ${always.toFixed(1)} at all`
        : `  median days: ${never.toFixed(1)}`,
    );
    console.log(
      `  when each player may vanish: ${finished(risky)} finish, and ${finished(attended)} with a person left`,
    );
    if (attended.some(({ days }) => days === null)) process.exitCode = 1;
  }
}

const teamGame = GAMES.find(({ teams }) => teams.length === 2);
if (teamGame && (only === undefined || only === "club")) reportSeasons(teamGame);

function reportSeasons(game: Game): void {
  const length = Math.ceil(Number(count) * SEASONS_SHARE);
  const [balanced, random] = (["balanced", "random"] as const).map((teams) =>
    Array.from({ length }, (_, seed) => playSeason({ game, days: SEASON_DAYS, teams }, seed)),
  );
  const played = balanced.flatMap((season) => season.played);
  const apart = balanced.map((season) => Math.max(...season.played) - Math.min(...season.played));
  const idleLooks = balanced.reduce((sum, season) => sum + season.idleLooks, 0);
  const longest = Math.max(...balanced.map(({ longestDays }) => longestDays));
  console.log(
    `A club for ${game.title}, ${MEMBERS} members of whom ${VANISHING} vanish, ${length} seasons of ${SEASON_DAYS} days`,
  );
  console.log(
    `  games by each who stays: ${Math.min(...played)} to ${Math.max(...played)}, and at most ${Math.max(...apart)} apart in any season`,
  );
  console.log(
    `  visits that found no game going: ${idleLooks}; most days between results: ${longest.toFixed(1)}`,
  );
  console.log(`  balanced teams: ${closeness(balanced)}`);
  console.log(`  random teams: ${closeness(random)}`);
  if (Math.max(...apart) > 1 || idleLooks > 0) process.exitCode = 1;
}

function closeness(seasons: readonly SeasonOutcome[]): string {
  const all = seasons.flatMap((season) => season.games);
  const meanOf = (figure: keyof PlayedGame, digits: number): string => {
    const samples = all.map((one) => one[figure]);
    return `${mean(samples).toFixed(digits)} ± ${marginOfError(samples).toFixed(digits)}`;
  };
  return `${all.length} games, mean margin ${meanOf("margin", 2)}, gap in strength ${meanOf("strengthGap", 3)}`;
}
