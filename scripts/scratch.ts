import { existsSync, mkdtempSync, rmSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const MEMORY = "/dev/shm";
const ROOM_NEEDED = 2 ** 31;

function memoryHasRoom(): boolean {
  if (!existsSync(MEMORY)) return false;
  const { bavail, bsize } = statfsSync(MEMORY);
  return bavail * bsize >= ROOM_NEEDED;
}

/**
 * A folder for a test run's `TMPDIR`, in memory where possible: waiting for the disk is much of a
 * move's cost, and no test depends on the disk. It goes at the latest when this process ends.
 */
export function scratchFolder(): { path: string; remove: () => void } {
  const path = mkdtempSync(join(memoryHasRoom() ? MEMORY : tmpdir(), "longline-"));
  function remove(): void {
    process.off("exit", remove);
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  }
  process.once("exit", remove);
  return { path, remove };
}
