import { cpus, loadavg } from "node:os";
import { buildStale } from "../../scripts/build/stale.ts";
import { fail } from "../../scripts/launcher/run.js";
import { clubs } from "./measures/clubs.ts";
import { cost } from "./measures/cost.ts";
import { guest } from "./measures/guest.ts";
import { length } from "./measures/length.ts";
import { opening } from "./measures/opening.ts";
import { page } from "./measures/page.ts";
import { home, stored } from "./measures/scale.ts";
import { speed } from "./measures/speed.ts";
import { markdown, type Row } from "./report.ts";

const MEASURES = new Map(
  Object.entries({ speed, length, page, opening, stored, home, clubs, cost, guest }),
);

const asked = process.argv.slice(2);
const names = asked.length > 0 ? asked : [...MEASURES.keys()];
const unknown = names.find((name) => !MEASURES.has(name));
if (unknown)
  fail(`There is no measure "${unknown}". Choose from ${[...MEASURES.keys()].join(", ")}.`);

// Exiting, unlike dying of the signal, stops the servers and removes their data.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

await buildStale().catch(fail);
const load = loadavg()[0].toFixed(1);
const rows: Row[] = [];
for (const name of names) {
  const began = performance.now();
  rows.push(...(await MEASURES.get(name)!()));
  console.error(`Measured ${name} in ${Math.round((performance.now() - began) / 1000)} s`);
}
console.log(
  `${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, load ${load} at the start\n`,
);
console.log(markdown(rows));
