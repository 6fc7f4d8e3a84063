import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";

/** Long enough for a server that was just stopped to finish going. */
const PATIENCE_MS = 2000;

/**
 * Keeps other servers out of a data folder, where two would overwrite each other's moves.
 * SQLite's lock is the operating system's, so it ends with this process however that ends.
 */
export function lockDataDir(dataDir: string): void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const lock = new DatabaseSync(join(dataDir, "lock"), { timeout: PATIENCE_MS });
  try {
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    if (!/locked/.test(String(error))) throw error;
    throw new Error(`Another server is using ${dataDir}. Stop it, or set DATA_DIR and PORT.`, {
      cause: error,
    });
  }
  process.once("exit", () => lock.close());
}
