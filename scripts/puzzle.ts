import { dailyDeduction, dayOf, localDay } from "../shared/games/literature/puzzles/daily.ts";
import type { Deduction } from "../shared/games/literature/puzzles/deduction.ts";
import { SOLVER } from "../shared/games/literature/puzzles/position.ts";
import { recordOf } from "../shared/games/literature/puzzles/record.ts";
import { puzzleVoice, question } from "../shared/games/literature/puzzles/words.ts";
import { explain } from "../shared/games/literature/reasons/words.ts";
import { describe, holding } from "../shared/games/literature/words.ts";
import { withCommandLine, type CommandLine } from "./command-line.ts";

const USAGE = `Usage: npm run -s puzzle -- [--json] [YYYY-MM-DD]

Tells a day's Fish puzzle, and then its solution. Without a date, it is today's.
  --json   print {record, seat, card, holder}: the game so far, the solver, and the answer
  --help   print this`;

const FLAGS = { json: { type: "boolean" } } as const;

function inJson(puzzle: Deduction): string {
  const { card, holder } = puzzle;
  return JSON.stringify({ record: recordOf(puzzle), seat: SOLVER, card, holder });
}

function inWords(puzzle: Deduction): string {
  const { view, log, solution } = puzzle;
  const voice = puzzleVoice();
  return [
    holding(voice, SOLVER, view.hand),
    ...log.map((line) => `${line.n + 1}. ${describe(line, voice, view.options)}`),
    question(puzzle),
    "",
    "Solution:",
    ...solution.map((step) => `- ${explain(step, step.reason, voice)}`),
  ].join("\n");
}

function main({ flags, words: dates, misused }: CommandLine): number {
  if (dates.length > 1) return misused("Name one date.");
  const day = dates.length === 0 ? localDay(new Date()) : dayOf(dates[0]);
  if (day === null) return misused(`"${dates[0]}" is not a date. Write one like 2027-01-31.`);
  const puzzle = dailyDeduction(day);
  console.log(flags.json ? inJson(puzzle) : inWords(puzzle));
  return 0;
}

process.exitCode = await withCommandLine(USAGE, FLAGS, main);
