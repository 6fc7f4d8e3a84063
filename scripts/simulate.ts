import { GAMES } from "../shared/games/index.ts";
import { fail } from "./launcher/run.js";
import { playByCorrespondence, type Outcome, type Scenario } from "./simulate/correspondence.ts";
import { median } from "./statistics.ts";

const [count = "100", only] = process.argv.slice(2);
const games = GAMES.filter(({ id }) => only === undefined || id === only);
if (!/^[1-9]\d*$/.test(count) || games.length === 0)
  fail("Usage: npm run simulate -- [COUNT] [GAME]");

/** Stand-ins are strong bots, whose thinking takes most of the time. */
const VANISHING_SHARE = 0.1;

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
