// Usage: node scripts/launch.js (scripts/NAME.ts | TOOL) [ARGUMENT...]
//
// Runs a script, or a tool from node_modules, once Node and the packages are in place. This file
// and launcher/ run before either is, so they are plain JavaScript for Node 20, with no packages.
import { launch } from "./launcher/launch.js";
import { fail } from "./launcher/run.js";

const [target, ...args] = process.argv.slice(2);

if (!target) fail("Name a script or a tool to run.");
process.exitCode = await launch(target, args).catch(fail);
