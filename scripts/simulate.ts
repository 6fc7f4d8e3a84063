import { GAMES } from "../shared/games/index.ts";
import { fail } from "./launcher/run.js";
import { playByCorrespondence, type Outcome, type Scenario } from "./simulate/correspondence.ts";
import { median } from "./statistics.ts";

const [count = "200", only] = process.argv.slice(2);
const games = GAMES.filter(({ id }) => only === undefined || id === only);
if (!/^[1-9]\d*$/.test(count) || games.length === 0)
  fail("Usage: npm run simulate -- [COUNT] [GAME]");

function outcomes(scenario: Scenario): Outcome[] {
  return Array.from({ length: Number(count) }, (_, seed) => playByCorrespondence(scenario, seed));
}

function medianDays(all: readonly Outcome[]): number {
  return median(all.map(({ days }) => days ?? Infinity));
}

for (const game of games) {
  for (const seats of new Set([game.usualSeats, ...game.seatCounts.filter((size) => size === 4)])) {
    const [without, planned] = [false, true].map((plans) =>
      medianDays(outcomes({ game, seats, plans, vanishing: 0 })),
    );
    const risky = outcomes({ game, seats, plans: true, vanishing: 0.2 });
    const attended = risky.filter(({ someoneStayed }) => someoneStayed);
    const finished = (all: readonly Outcome[]): string =>
      `${all.filter(({ days }) => days !== null).length} of ${all.length}`;
    console.log(`${game.title}, ${seats} seats, ${count} games`);
    console.log(
      game.plans
        ? `  median days: ${without.toFixed(1)} without plans, ${planned.toFixed(1)} with (${(planned / without).toFixed(2)} times)`
        : `  median days: ${without.toFixed(1)}`,
    );
    console.log(
      `  when each player may vanish: ${finished(risky)} finish, and ${finished(attended)} with a person left`,
    );
    if (attended.some(({ days }) => days === null)) process.exitCode = 1;
  }
}
