import type { Game } from "../shared/game.ts";
import { findGame, GAMES } from "../shared/games/index.ts";
import { trial } from "./soak/trial.ts";
import { percentile } from "./statistics.ts";

const USAGE = `Usage: npm run soak -- [COUNT] [GAME]

Plays COUNT seeded bot games (1000) of GAME (every game). Exits 1 on an illegal move or a stall.
GAME is one of: ${GAMES.map(({ id }) => id).join(", ")}.`;

function describeLengths(lengths: readonly number[]): string {
  const at = (share: number): number => percentile(lengths, share);
  return `${lengths.length} games; moves: median ${at(0.5)}, 95% within ${at(0.95)}, most ${at(1)}`;
}

/** Whether every game ended by its rules. */
function soak(game: Game, count: number): boolean {
  const lengths = new Map<number, number[]>();
  const faults = { illegal: 0, stalled: 0 };
  for (let seed = 0; seed < count; seed++) {
    const outcome = trial(game, seed);
    if (outcome.kind === "finished") {
      const { seats, moves } = outcome.record;
      lengths.set(seats, [...(lengths.get(seats) ?? []), moves.length]);
    } else {
      faults[outcome.kind]++;
      console.error(`Seed ${seed}: ${outcome.kind === "illegal" ? outcome.message : "stalled."}`);
    }
  }
  console.log(
    `${game.title}: ${count} games, ${faults.illegal} illegal moves, ${faults.stalled} stalls`,
  );
  for (const [seats, all] of lengths) console.log(`  ${seats} seats: ${describeLengths(all)}`);
  return faults.illegal + faults.stalled === 0;
}

function main([count = "1000", ...ids]: readonly string[]): number {
  if (!/^[1-9]\d*$/.test(count) || !ids.every((id) => findGame(id))) {
    console.error(USAGE);
    return 2;
  }
  const games = GAMES.filter(({ id }) => ids.length === 0 || ids.includes(id));
  return games.map((game) => soak(game, Number(count))).every(Boolean) ? 0 : 1;
}

process.exitCode = main(process.argv.slice(2));
