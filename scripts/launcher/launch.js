import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { suitableNode } from "./node.js";
import { installPackages } from "./packages.js";
import { CACHE, PACKAGED, ROOT } from "./place.js";
import { run, stopWithParent } from "./run.js";

const STRIPPING_TYPES = [
  "--disable-warning=ExperimentalWarning",
  `--import=${new URL("strip-types.js", import.meta.url)}`,
];

/**
 * Runs a script, or a tool from node_modules, once Node and the packages are in place.
 * @param {string} target
 * @param {string[]} args
 * @returns {Promise<number>} Its exit code.
 */
export async function launch(target, args) {
  if (PACKAGED && !existsSync(join(ROOT, target))) {
    throw new Error("This package only serves and backs up. Clone the repository for the rest.");
  }
  if (process.env.npm_lifecycle_event) stopWithParent();
  const node = await suitableNode(CACHE);
  const tools = join(ROOT, "node_modules/.bin");
  process.env.PATH = [dirname(node), tools, process.env.PATH].join(delimiter);
  await installPackages();
  if (!target.endsWith(".ts")) return run(join(tools, target), args);
  return run(node, [...(PACKAGED ? STRIPPING_TYPES : []), join(ROOT, target), ...args]);
}
