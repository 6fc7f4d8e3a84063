import { parseArgs } from "node:util";
import { fail } from "./launcher/run.js";
import { fromCaller } from "./paths.ts";
import { backUp } from "./server/backup.ts";
import { dataDirOf } from "./server/settings.ts";

try {
  const { positionals } = parseArgs({ allowPositionals: true });
  if (positionals.length > 1) throw new Error("Name one new folder for the backup, or none.");
  const now = new Date().toISOString().replace(/:|\.\d+/g, "");
  const folder = fromCaller(positionals[0] ?? `longline-backup-${now}`, process.env);
  const { databases, damaged } = backUp(dataDirOf(process.env), folder);
  console.log(`Backed up ${databases} databases and the keys to ${folder}`);
  if (damaged.length > 0) {
    throw new Error(`These are damaged, and were copied as they are:\n${damaged.join("\n")}`);
  }
} catch (error) {
  fail(error);
}
