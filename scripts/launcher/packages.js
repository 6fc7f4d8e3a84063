import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { withLock } from "./lock.js";
import { CACHE, PACKAGED, ROOT } from "./place.js";
import { NPM_FLAGS, step } from "./run.js";

/** @typedef {{ version: string, optional?: boolean, os?: string[], cpu?: string[] }} Package */

/** A package has no lockfile and needs no tools. It lacks its dependencies only if unpacked by hand. */
const { ready, command } = PACKAGED
  ? { ready: hasDependencies, command: ["install", "--omit=dev", "--no-save"] }
  : { ready: matchesLockfile, command: ["ci", "--include=dev"] };

/** Installs the packages of a folder, unless they are in place. */
export async function installPackages(folder = ROOT) {
  if (ready(folder)) return;
  await withLock(join(CACHE, "packages.lock"), async () => {
    if (ready(folder)) return;
    console.error("Installing packages");
    const flags = ["--include=optional", "--prefix", folder, ...NPM_FLAGS];
    await step("npm", [...command, ...flags], { cwd: folder });
  });
}

/** @param {string} root */
function hasDependencies(root) {
  const manifest = join(root, "package.json");
  const folders = createRequire(manifest).resolve.paths("miniflare") ?? [];
  return Object.keys(JSON.parse(readFileSync(manifest, "utf8")).dependencies).every((name) =>
    folders.some((folder) => existsSync(join(folder, name, "package.json"))),
  );
}

/** @param {string} root */
function matchesLockfile(root) {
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
