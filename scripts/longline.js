#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "./launcher/launch.js";
import { ROOT } from "./launcher/place.js";
import { fail } from "./launcher/run.js";

const USAGE = `Usage: longline [start]          serve the site, keeping its data in ./.data
       longline backup [FOLDER]  copy that data into a new folder, even while it is served
       longline --version

PORT, LISTEN_ADDRESS, DATA_DIR and the other settings are environment variables:
see ${join(ROOT, "docs/hosting.md")}`;

const [command = "start", ...args] = process.argv.slice(2);

if ([command, ...args].some((word) => ["help", "--help", "-h"].includes(word))) {
  console.log(USAGE);
} else if (command === "--version") {
  console.log(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version);
} else if (command === "start" || command === "backup") {
  process.env.INIT_CWD = process.cwd();
  process.env.DATA_DIR ||= ".data";
  process.exitCode = await launch(`scripts/${command}.ts`, args).catch(fail);
} else {
  fail(`There is no command "${command}".\n\n${USAGE}`);
}
