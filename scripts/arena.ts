import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Game } from "../shared/game.ts";
import { findGame, GAMES } from "../shared/games/index.ts";
import { type Arena, describeFigure, missed } from "./arena/figures.ts";
import { challenge } from "./arena/outside/challenge.ts";

const USAGE = `Usage: npm run arena -- [GAME] [COUNT] [--master]
       npm run arena -- GAME [COUNT] --bot COMMAND [--seats N] [--seconds S]

Measures the strong and master bots of GAME (every game), in matches of COUNT seeded games (1000).
With --master, only the master. Exits 1 if a figure misses its target.

With --bot, measures COMMAND against each level instead. It has S seconds (10) for each
answer. Exits 1 if it forfeits a game. docs/own-bots.md has the lines that it must speak.

GAME is one of: ${GAMES.map(({ id }) => id).join(", ")}.`;

/** Whether every figure met its target. */
async function measure(game: Game, count: number, onlyMaster = false): Promise<boolean> {
  console.log(game.title);
  const matches = new URL(`arena/games/${game.id}.ts`, import.meta.url);
  if (!existsSync(matches)) {
    console.log(`  No matches are set in scripts/arena/games/${game.id}.ts.`);
    return true;
  }
  const { arena, masterArena }: { arena: Arena; masterArena?: Arena } = await import(matches.href);
  if (onlyMaster && !masterArena) console.log("  It has no master bot.");
  let met = true;
  for (const play of onlyMaster ? [masterArena] : [arena, masterArena]) {
    for (const figure of play?.(count) ?? []) {
      console.log(`  ${describeFigure(figure)}`);
      if (missed(figure)) met = false;
    }
  }
  return met;
}

function readArguments(): {
  words: string[];
  master?: boolean;
  bot?: string;
  seats?: string;
  seconds?: string;
} | null {
  const text = { type: "string" } as const;
  try {
    const options = { master: { type: "boolean" }, bot: text, seats: text, seconds: text } as const;
    const { positionals, values } = parseArgs({ options, allowPositionals: true });
    return { words: positionals, ...values };
  } catch {
    return null;
  }
}

function refuse(reason?: string): number {
  console.error(reason ? `${reason}\n\n${USAGE}` : USAGE);
  return 2;
}

async function main(): Promise<number> {
  const given = readArguments();
  if (!given) return refuse();
  const { words, bot } = given;
  const [count = "1000", ...unknown] = words.filter((word) => !findGame(word));
  if (!/^[1-9]\d{0,5}$/.test(count) || unknown.length > 0) return refuse();
  const named = GAMES.filter(({ id }) => words.includes(id));

  if (bot === undefined) {
    if (given.seats || given.seconds) return refuse("--seats and --seconds go with --bot.");
    let met = true;
    for (const game of named.length > 0 ? named : GAMES) {
      if (!(await measure(game, Number(count), given.master))) met = false;
    }
    return met ? 0 : 1;
  }

  if (given.master) return refuse("--master does not go with --bot.");
  if (named.length !== 1 || !bot.trim()) return refuse("--bot needs a COMMAND and one GAME.");
  const [game] = named;
  const seats = Number(given.seats ?? game.usualSeats);
  const seconds = Number(given.seconds ?? 10);
  if (!game.seatCounts.includes(seats)) {
    return refuse(`--seats is one of: ${game.seatCounts.join(", ")}.`);
  }
  if (!(seconds > 0 && seconds <= 3600)) return refuse("--seconds is above 0, and at most 3600.");
  return (await challenge(game, { command: bot, seconds, seats, games: Number(count) })) ? 0 : 1;
}

process.exitCode = await main();
