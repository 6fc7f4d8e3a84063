import { run } from "./launcher/run.js";

const USAGE = `Usage: npm run faults -- [MOVES] [SEED]

Plays at least MOVES moves (10000) in workerd under faults drawn from SEED (1), and counts them.
Exits 1 if a move is lost or doubled, a game sticks, a list stays wrong or a notification is lost.`;

const [moves = "10000", seed = "1", ...extra] = process.argv.slice(2);
if (moves === "--help") {
  console.log(USAGE);
} else if (extra.length > 0 || !/^[1-9]\d{0,5}$/.test(moves) || !/^\d{1,9}$/.test(seed)) {
  console.error(USAGE);
  process.exitCode = 2;
} else {
  // Vite hands variables with this prefix to the test inside workerd.
  const env = { ...process.env, VITE_FAULT_MOVES: moves, VITE_FAULT_SEED: seed };
  const only = ["--project", "worker", "test/worker/faults/faults.test.ts"];
  process.exitCode = await run("vitest", ["run", "--reporter", "verbose", ...only], { env });
}
