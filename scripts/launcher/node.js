import { spawnSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withLock } from "./lock.js";
import { explain, NPM_FLAGS, step } from "./run.js";

/** @type {{ tool: string, args: (folder: string) => string[], binary: string }[]} */
const SOURCES = [
  {
    tool: "micromamba",
    args: (folder) => [
      "create",
      "-qy",
      "-p",
      folder,
      "--override-channels",
      "-c",
      "conda-forge",
      "nodejs=24",
    ],
    binary: "bin/node",
  },
  {
    tool: "npm",
    args: (folder) => ["install", "--prefix", folder, ...NPM_FLAGS, "node@24.16.0"],
    binary: "node_modules/node/bin/node",
  },
];

/**
 * The path of a Node that can run the tools and TypeScript: this one, or the project's own.
 * @param {string} cache
 * @returns {Promise<string>}
 */
export async function suitableNode(cache) {
  const [major, minor] = process.versions.node.split(".").map(Number);
  const recent = major > 22 || (major === 22 && minor >= 19);
  if (recent && process.features.typescript) return process.execPath;
  const folder = join(cache, "node");
  return (
    installedIn(folder) ??
    withLock(`${folder}.lock`, async () => installedIn(folder) ?? installInto(folder))
  );
}

/** @param {string} folder */
function installedIn(folder) {
  if (!existsSync(join(folder, "complete"))) return undefined;
  return SOURCES.map(({ binary }) => join(folder, binary)).find(existsSync);
}

/** @param {string} folder */
async function installInto(folder) {
  console.error(`Node ${process.versions.node} cannot run the tools. Putting Node 24 in ${folder}`);
  for (const { tool, args, binary } of SOURCES) {
    if (spawnSync(tool, ["--version"]).status !== 0) continue;
    try {
      rmSync(folder, { recursive: true, force: true });
      await step(tool, args(folder));
      await step(join(folder, binary), ["--version"]);
      writeFileSync(join(folder, "complete"), "");
      return join(folder, binary);
    } catch (error) {
      explain(error);
    }
  }
  throw new Error("Could not fetch Node 24. Install Node 22.19 or later, and try again.");
}
