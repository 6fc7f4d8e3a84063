import {
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { isDeepStrictEqual } from "node:util";

/** A database and its write-ahead log. SQLite makes the log's index again. */
const PARTS = ["", "-wal"];
const MOST_PASSES = 5;
const MOST_READS = 200;

interface Backup {
  databases: number;
  damaged: string[];
}

/** Copies a data folder, which may be in use, to a new one that appears whole or not at all. */
export function backUp(dataDir: string, folder: string): Backup {
  if (!existsSync(join(dataDir, "keys.json"))) {
    throw new Error(`No site keeps its data in ${dataDir}. Set DATA_DIR as for the server.`);
  }
  if (existsSync(folder)) throw new Error(`${folder} exists already. Name a new folder.`);
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}.unfinished-`);
  try {
    const databases = copyAll(dataDir, draft).filter((name) => name.endsWith(".sqlite"));
    const damaged = databases.filter((name) => !isSound(join(draft, name)));
    renameSync(draft, folder);
    return { databases: databases.length, damaged };
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/**
 * Each pass copies what has changed since the last. One that finds nothing leaves the whole site
 * as it was at one moment; on a site that never rests, its databases are one short pass apart.
 */
function copyAll(from: string, to: string): string[] {
  const copied = new Map<string, string>();
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const present = globSync(["*.json", "state/do/*/*.sqlite"], { cwd: from });
    const changed = [...new Set([...present, ...copied.keys()])]
      .map((name) => ({ name, stamp: stampOf(join(from, name)) }))
      .filter(({ name, stamp }) => copied.get(name) !== stamp);
    if (changed.length === 0) break;
    for (const { name, stamp } of changed) {
      copy(join(from, name), join(to, name));
      copied.set(name, stamp);
    }
  }
  return [...copied.keys()].filter((name) => existsSync(join(to, name)));
}

function stampOf(file: string): string {
  const stats = PARTS.map((part) => statSync(file + part, { throwIfNoEntry: false }));
  return stats.map((stat) => `${stat?.size} ${stat?.mtimeMs}`).join();
}

function copy(source: string, target: string): void {
  mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
  for (const [index, bytes] of readAtRest(source).entries()) {
    if (bytes) writeFileSync(target + PARTS[index], bytes, { mode: 0o600, flush: true });
    else rmSync(target + PARTS[index], { force: true });
  }
}

/**
 * Files that read the same twice running are what a crash would have left, which SQLite recovers.
 * Opening them with SQLite instead would take locks that the server does not wait for, and leave
 * files beside them that belong to whoever runs the backup.
 */
function readAtRest(file: string): (Buffer | null)[] {
  const read = (): (Buffer | null)[] => PARTS.map((part) => readIfThere(file + part));
  for (let reads = 0; reads < MOST_READS; reads++) {
    const parts = read();
    if (isDeepStrictEqual(parts, read())) return parts;
  }
  throw new Error(`${file} never stopped changing, so no backup was made. Try again.`);
}

function readIfThere(file: string): Buffer | null {
  try {
    return readFileSync(file);
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "ENOENT") return null;
    throw error;
  }
}

/** Closing a database also folds its log into it. */
function isSound(file: string): boolean {
  const database = new DatabaseSync(file);
  try {
    return database.prepare("PRAGMA quick_check").get()?.quick_check === "ok";
  } catch {
    return false;
  } finally {
    database.close();
  }
}
