import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Seat } from "../shared/game.ts";
import { findGame } from "../shared/games/index.ts";
import { verify } from "../shared/proof/verify.ts";
import { oneLine } from "../shared/protocol/text.ts";
import { badRecord, type RecordRefusal } from "../shared/record/fault.ts";
import { readRecord, RECORD_BYTES } from "../shared/record/read.ts";
import { replay, standingOf, type Replay } from "../shared/record/replay.ts";
import { storyOf } from "../shared/record/story.ts";
import { ok, type Result } from "../shared/refusal.ts";
import { withCommandLine, type CommandLine } from "./command-line.ts";
import { oddsAtEnd, oddsGrid, type OddsTable } from "./replay-odds.ts";

const USAGE = `Usage: npm run -s replay -- [--json] [--odds SEAT] FILE...

Replays game records and tells each in words. Exits 1 if any is refused.
  --json        print one line of JSON a file
  --odds SEAT   add who may hold each card at the end, as SEAT (from 0) can know
  --help        print this`;

const FLAGS = { json: { type: "boolean" }, odds: { type: "string" } } as const;

type Outcome =
  | {
      readonly ok: true;
      readonly value: Replay;
      readonly odds: OddsTable | null;
      readonly verified: boolean;
    }
  | RecordRefusal;

const UNREADABLE: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You may not read this file.",
};

async function readBytes(file: string): Promise<Result<Uint8Array>> {
  // npm runs a script from the project's root, and says in INIT_CWD where it was called from.
  const calledFrom = process.env.npm_lifecycle_event === "replay" ? process.env.INIT_CWD : "";
  try {
    // `end` is inclusive: one byte past the limit is enough to refuse a file of any size.
    return ok(
      await buffer(createReadStream(resolve(calledFrom ?? "", file), { end: RECORD_BYTES })),
    );
  } catch (error) {
    const code = error instanceof Error && "code" in error ? String(error.code) : "unknown cause";
    return badRecord(UNREADABLE[code] ?? `The file could not be read (${code}).`);
  }
}

async function replayFile(file: string, seat: Seat | null): Promise<Outcome> {
  const bytes = await readBytes(file);
  const record = bytes.ok ? readRecord(bytes.value) : bytes;
  const result = record.ok ? replay(record.value, findGame) : { ...record, at: null };
  if (!result.ok) return result;
  const proof = verify(result.value);
  if (!proof.ok) return proof;
  const odds = seat === null ? ok(null) : oddsAtEnd(result.value, seat);
  return odds.ok
    ? { ...result, odds: odds.value, verified: proof.value !== null }
    : { ...odds, at: null };
}

function printJson(result: Outcome): void {
  const line = result.ok
    ? {
        ok: true,
        ...standingOf(result.value),
        // A record does not say which seats were bots, so its outcome is told by `winners` and `resigned`.
        outcome: undefined,
        resigned: result.value.record.resigned,
        odds: result.odds ?? undefined,
        verified: result.verified || undefined,
      }
    : { ok: false, at: result.at, code: result.code, message: result.message };
  console.log(JSON.stringify(line));
}

function printWords(result: Outcome, file: string, seat: Seat | null, isOneOfMany: boolean): void {
  if (!result.ok) return console.error(oneLine(`${file}: ${result.message} (${result.code})`));
  const story = storyOf(result.value);
  if (result.verified) story.push("The deal and any face-down cards match the record's proof.");
  if (result.odds && seat !== null) story.push("", ...oddsGrid(result.odds, result.value, seat));
  console.log((isOneOfMany ? [`${oneLine(file)}:`, ...story, ""] : story).join("\n"));
}

async function main({ flags, words: files, misused }: CommandLine): Promise<number> {
  if (flags.odds !== undefined && !/^\d{1,9}$/.test(String(flags.odds))) {
    return misused("--odds takes a seat's number, counting from 0.");
  }
  if (files.length === 0) return misused("Name at least one record.");

  const seat = flags.odds === undefined ? null : Number(flags.odds);
  let failed = false;
  let gaveOdds = false;
  for (const file of files) {
    const result = await replayFile(file, seat);
    if (flags.json) printJson(result);
    else printWords(result, file, seat, files.length > 1);
    if (!result.ok) failed = true;
    else if (result.odds) gaveOdds = true;
    else if (seat !== null)
      console.error(oneLine(`${file}: ${result.value.game.title} has no odds to show.`));
  }
  if (failed) return 1;
  // A batch may mix games, so --odds is a mistake only if it fits none of them.
  return seat === null || gaveOdds ? 0 : 2;
}

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});
process.exitCode = await withCommandLine(USAGE, FLAGS, main);
