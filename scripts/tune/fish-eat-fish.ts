import { writeFileSync } from "node:fs";
import {
  type Network,
  OUTPUT,
  PRECISION,
  UNITS,
} from "../../shared/games/fish-eat-fish/bots/network.ts";
import { pick, seededRandom } from "../../shared/random.ts";
import { SEEDS } from "../arena/match.ts";
import { type Lesson, lessonsOfGame } from "./fish-eat-fish/lessons.ts";
import { Trainer } from "./fish-eat-fish/trainer.ts";

const USAGE = `Usage: node scripts/launch.js scripts/tune/fish-eat-fish.ts duel|crowd GAMES

Trains one of the strong bot's networks from nothing, by GAMES games of self-play, and rewrites its
file of weights: duel for two players, crowd for more. Run "npm run format" afterwards.`;

const TABLES = new Map([
  ["duel", [2]],
  ["crowd", [3, 4, 4, 5]],
]);
/** How many of the latest lessons are kept to draw from. */
const MEMORY = 30_000;
const BATCH = 48;
const BATCHES_A_GAME = 3;
const FIRST_RATE = 0.004;
const LAST_RATE = 0.0002;

function train(seatCounts: readonly number[], games: number): Network {
  const random = seededRandom(SEEDS.tuning);
  const network = Float64Array.from(
    { length: OUTPUT + UNITS },
    () => 0.3 * (random.fraction() - 0.5),
  );
  const trainer = new Trainer(network);
  const memory: Lesson[] = [];
  let learnt = 0;
  for (let game = 1; game <= games; game++) {
    for (const lesson of lessonsOfGame(network, pick(seatCounts, random), random)) {
      memory[learnt++ % MEMORY] = lesson;
    }
    const rate = FIRST_RATE + ((LAST_RATE - FIRST_RATE) * game) / games;
    for (let batch = 0; batch < BATCHES_A_GAME; batch++) {
      trainer.study(
        Array.from({ length: BATCH }, () => pick(memory, random)),
        rate,
      );
    }
    if (game % 1000 === 0) console.log(`${game} games, ${learnt} positions`);
  }
  return network;
}

function main([name = "", games = "", ...rest]: readonly string[]): number {
  const seatCounts = TABLES.get(name);
  if (!seatCounts || !/^[1-9]\d*$/.test(games) || rest.length > 0) {
    console.error(USAGE);
    return 2;
  }
  const weights = Array.from(train(seatCounts, Number(games)), (weight) =>
    Math.round(weight * PRECISION),
  );
  writeFileSync(
    new URL(`../../shared/games/fish-eat-fish/bots/weights/${name}.ts`, import.meta.url),
    `/** Written by \`scripts/tune/fish-eat-fish.ts ${name} ${games}\`. */
export const ${name.toUpperCase()}: readonly number[] = [${weights.join(", ")}];\n`,
  );
  return 0;
}

process.exitCode = main(process.argv.slice(2));
