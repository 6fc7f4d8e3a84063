import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { withLock } from "./lock.js";
import { step } from "./run.js";

/** @typedef {{ version: string, optional?: boolean, os?: string[], cpu?: string[] }} Package */

/**
 * Runs `npm ci` unless node_modules already holds what the lockfile asks for.
 * @param {string} root
 */
export async function installPackages(root) {
  if (upToDate(root)) return;
  await withLock(join(root, ".cache/packages.lock"), async () => {
    if (upToDate(root)) return;
    console.error("Installing packages");
    const flags = ["--include=dev", "--include=optional", "--no-audit", "--no-fund"];
    await step("npm", ["ci", ...flags], { cwd: root });
  });
}

/** @param {string} root */
function upToDate(root) {
  // npm writes this list last, so an interrupted install has none.
  const installed = packagesIn(join(root, "node_modules/.package-lock.json"));
  return Object.entries(packagesIn(join(root, "package-lock.json")))
    .filter(([path, wanted]) => path !== "" && neededHere(path, wanted))
    .every(([path, wanted]) => installed[path]?.version === wanted.version);
}

/**
 * Native binaries are optional packages, which npm silently leaves out under an old Node.
 * @param {string} path
 * @param {Package} wanted
 */
function neededHere(path, { optional, os, cpu }) {
  if (!optional) return true;
  return os?.includes(process.platform) && cpu?.includes(process.arch) && !path.includes("musl");
}

/**
 * @param {string} lockfile
 * @returns {Record<string, Package>}
 */
function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, "utf8")).packages : {};
}
