import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import type { Span } from "../../shared/table/time/rest.ts";
import { SECOND } from "../../shared/time.ts";

const BEAT = 10 * SECOND;
/** Months of daily stops, which is longer than any clock runs without waking its table. */
const OUTAGES_KEPT = 200;

const UptimeSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ upAt: v.number(), outages: v.array(v.object({ from: v.number(), to: v.number() })) }),
);

/**
 * Gives the spans in which no server ran on this folder, the one that ends now included. From now
 * on it notes that one does, so that even a power cut is known to within a few seconds.
 */
export function recordUptime(dataDir: string): Span[] {
  const file = join(dataDir, "uptime.json");
  // Without a readable file, tables still notice the deadlines that passed.
  const last = v.safeParse(UptimeSchema, existsSync(file) && readFileSync(file, "utf8"));
  const now = Date.now();
  const spans = last.success ? [...last.output.outages, { from: last.output.upAt, to: now }] : [];
  const outages = spans.filter(({ from, to }) => from < to && to <= now).slice(-OUTAGES_KEPT);

  function beat(): void {
    try {
      writeFileSync(`${file}.new`, JSON.stringify({ upAt: Date.now(), outages }));
      renameSync(`${file}.new`, file);
    } catch {
      // A full disk is no reason to stop serving, and the next start only gives players more time.
    }
  }

  beat();
  setInterval(beat, BEAT).unref();
  process.once("exit", beat);
  return outages;
}
