import { globSync, readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";

/** An object's database, as against its namespace's `metadata.sqlite`. */
const OBJECT_FILE = /^[\da-f]{64}\.sqlite$/;

/** Erasing starts a database afresh, so a larger one need not be opened. */
const LARGEST_EMPTY = 8192;

/**
 * Deletes the files of objects that hold nothing, which workerd keeps for ever: erased tables and
 * players, and pairing codes that are spent or were only guessed.
 */
export function removeEmptyObjects(objectsDir: string): void {
  for (const metadata of globSync("*/metadata.sqlite", { cwd: objectsDir })) {
    if (isInUse(join(objectsDir, metadata))) continue;
    const folder = join(objectsDir, dirname(metadata));
    const files = readdirSync(folder).filter((name) => OBJECT_FILE.test(name));
    for (const file of files.map((name) => join(folder, name)).filter(isEmpty)) {
      for (const suffix of ["-shm", "-wal", ""]) rmSync(file + suffix, { force: true });
    }
  }
}

/**
 * A workerd may open any object at any moment, and can outlive a server that was killed. For as
 * long as it runs it holds a lock on each namespace's metadata.
 */
function isInUse(metadata: string): boolean {
  const database = new DatabaseSync(metadata);
  try {
    database.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK");
    return false;
  } catch {
    return true;
  } finally {
    database.close();
  }
}

function isEmpty(file: string): boolean {
  if (statSync(file).size > LARGEST_EMPTY) return false;
  let database: DatabaseSync | undefined;
  try {
    // SQLite reads the write-ahead log too, where all of a young object's data may be.
    database = new DatabaseSync(file, { readOnly: true });
    const tables = database.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").all();
    return tables.every(({ name }) => name === "_cf_METADATA");
  } catch {
    // A damaged file may yet be mended by hand.
    return false;
  } finally {
    database?.close();
  }
}
