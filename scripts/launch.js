// Usage: node scripts/launch.js (scripts/NAME.ts | TOOL) [ARGUMENT...]
//
// Runs a script, or a tool from node_modules, once Node and the packages are in place. This file
// and launcher/ run before either is, so they are plain JavaScript for Node 20, with no packages.
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { suitableNode } from "./launcher/node.js";
import { installPackages } from "./launcher/packages.js";
import { fail, run, stopWithParent } from "./launcher/run.js";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const [target, ...args] = process.argv.slice(2);

if (process.env.npm_lifecycle_event) stopWithParent();

try {
  if (!target) throw new Error("Name a script or a tool to run.");
  const node = await suitableNode(root);
  const tools = join(root, "node_modules/.bin");
  process.env.PATH = [dirname(node), tools, process.env.PATH].join(delimiter);
  await installPackages(root);
  process.exitCode = target.endsWith(".ts")
    ? await run(node, [join(root, target), ...args])
    : await run(join(tools, target), args);
} catch (error) {
  fail(error);
}
