import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./launcher/run.js";
import { scratchFolder } from "./scratch.ts";

/** Each batch has a fresh workerd, so files do not pile up and a failure is quick to repeat. */
const BATCH = 5000;

const USAGE = `Usage: npm run faults -- [MOVES] [SEED]

Plays at least MOVES moves (10000) in workerd under injected faults, and counts what happened.
Each batch of ${BATCH} moves has its own seed, counting up from SEED (1).
Exits 1 if a promise in docs/contributing.md is broken, and prints the command that repeats the batch.`;

type Counts = Record<string, number>;

/** Gives `null` if the batch failed. */
async function playBatch(moves: number, seed: number): Promise<Counts | null> {
  const scratch = scratchFolder();
  const report = join(scratch.path, "report.json");
  // Vite hands variables with this prefix to the test inside workerd.
  const asked = { VITE_FAULT_MOVES: String(moves), VITE_FAULT_SEED: String(seed) };
  const reporters = ["--reporter", "dot", "--reporter", "json", "--outputFile", report];
  const only = ["--project", "worker", "test/worker/faults/faults.test.ts"];
  // workerd prints each injected fault that crosses a call, which would bury the counts.
  const logPath = join(scratch.path, "log.txt");
  const log = openSync(logPath, "w");
  const status = await run("vitest", ["run", ...reporters, ...only], {
    env: { ...process.env, ...asked, TMPDIR: scratch.path },
    stdio: ["ignore", log, log],
  });
  closeSync(log);
  if (status !== 0) console.error(readFileSync(logPath, "utf8"));
  const json = status === 0 ? JSON.parse(readFileSync(report, "utf8")) : null;
  scratch.remove();
  const tests: { meta: { counts: Counts } }[] | null = json && json.testResults[0].assertionResults;
  return tests && tests.map(({ meta }) => meta.counts).reduce(sumOf);
}

function sumOf(a: Counts, b: Counts): Counts {
  const names = Object.keys({ ...a, ...b });
  return Object.fromEntries(names.map((name) => [name, (a[name] ?? 0) + (b[name] ?? 0)]));
}

async function playAll(moves: number, firstSeed: number): Promise<number> {
  const began = performance.now();
  let totals: Counts = { games: 0, moves: 0 };
  for (let seed = firstSeed; totals.moves < moves; seed++) {
    const size = Math.min(BATCH, moves - totals.moves);
    const counts = await playBatch(size, seed);
    if (!counts) {
      console.error(`A batch failed. Repeat it with: npm run faults -- ${size} ${seed}`);
      return 1;
    }
    totals = sumOf(totals, counts);
    const seconds = Math.round((performance.now() - began) / 1000);
    console.log(`Seed ${seed} held: ${totals.moves} moves in ${seconds} s`);
  }
  for (const [name, count] of Object.entries(totals))
    console.log(`${String(count).padStart(7)}  ${name}`);
  return 0;
}

const [moves = "10000", seed = "1", ...extra] = process.argv.slice(2);
if (moves === "--help") {
  console.log(USAGE);
} else if (extra.length > 0 || !/^[1-9]\d{0,5}$/.test(moves) || !/^\d{1,9}$/.test(seed)) {
  console.error(USAGE);
  process.exitCode = 2;
} else {
  process.exitCode = await playAll(Number(moves), Number(seed));
}
