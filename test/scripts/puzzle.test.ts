import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { oddsAtEnd } from "../../scripts/replay-odds.ts";
import { findGame } from "../../shared/games/index.ts";
import { readRecord } from "../../shared/record/read.ts";
import { replay } from "../../shared/record/replay.ts";

const SCRIPT = fileURLToPath(new URL("../../scripts/puzzle.ts", import.meta.url));

function run(...args: string[]) {
  return spawnSync(process.execPath, [SCRIPT, ...args], { encoding: "utf8" });
}

test("--json prints a record whose odds, for the solver, prove the answer", () => {
  const { record, seat, card, holder } = JSON.parse(run("--json", "2027-01-01").stdout);
  const read = readRecord(new TextEncoder().encode(JSON.stringify(record)));
  const played = read.ok ? replay(read.value, findGame) : read;
  const odds = played.ok ? oddsAtEnd(played.value, seat) : played;
  expect(odds.ok && odds.value?.[card][holder]).toBe(1);
});

test("a date that does not exist is refused in words", () => {
  const { status, stdout, stderr } = run("--json", "2027-02-30");
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain('"2027-02-30" is not a date.');
});
