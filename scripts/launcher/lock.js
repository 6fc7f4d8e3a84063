import { mkdirSync, readlinkSync, symlinkSync, unlinkSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * Lets one process at a time do `work`, so that two commands started together do not install or
 * build over each other. The lock is a link to its owner's process id, made in one step.
 * @template T
 * @param {string} lock
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withLock(lock, work) {
  mkdirSync(dirname(lock), { recursive: true });
  if (!take(lock)) {
    console.error(`Waiting for ${lock}`);
    while (!take(lock)) await sleep(200);
  }
  try {
    return await work();
  } finally {
    unlinkSync(lock);
  }
}

/** @param {string} lock */
function take(lock) {
  if (errorCode(() => process.kill(Number(readlinkSync(lock)), 0)) === "ESRCH") {
    errorCode(() => unlinkSync(lock));
  }
  const code = errorCode(() => symlinkSync(String(process.pid), lock));
  if (code && code !== "EEXIST") throw new Error(`Cannot write ${lock} (${code}).`);
  return !code;
}

/** @param {() => unknown} call */
function errorCode(call) {
  try {
    call();
    return null;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code;
  }
}
