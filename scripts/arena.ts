import { existsSync } from "node:fs";
import type { Game } from "../shared/game.ts";
import { findGame, GAMES } from "../shared/games/index.ts";
import { type Arena, describeFigure, missed } from "./arena/figures.ts";

const USAGE = `Usage: npm run arena -- [GAME] [COUNT]

Measures the strong bot of GAME (every game), in matches of COUNT seeded games (1000).
Exits 1 if a figure misses its target.
GAME is one of: ${GAMES.map(({ id }) => id).join(", ")}.`;

/** Whether every figure met its target. */
async function measure(game: Game, count: number): Promise<boolean> {
  console.log(game.title);
  const matches = new URL(`arena/games/${game.id}.ts`, import.meta.url);
  if (!existsSync(matches)) {
    console.log(`  No matches are set in scripts/arena/games/${game.id}.ts.`);
    return true;
  }
  const { arena }: { arena: Arena } = await import(matches.href);
  let met = true;
  for (const figure of arena(count)) {
    console.log(`  ${describeFigure(figure)}`);
    if (missed(figure)) met = false;
  }
  return met;
}

async function main(words: readonly string[]): Promise<number> {
  const [count = "1000", ...unknown] = words.filter((word) => !findGame(word));
  if (!/^[1-9]\d{0,5}$/.test(count) || unknown.length > 0) {
    console.error(USAGE);
    return 2;
  }
  const named = GAMES.filter(({ id }) => words.includes(id));
  let met = true;
  for (const game of named.length > 0 ? named : GAMES) {
    if (!(await measure(game, Number(count)))) met = false;
  }
  return met ? 0 : 1;
}

process.exitCode = await main(process.argv.slice(2));
