import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { WORKER_BUILD } from "../paths.ts";

interface Module {
  type: "ESModule";
  path: string;
  contents?: string;
}

/** A database, its write-ahead log and that log's index. */
const FILES_AN_OBJECT = 3;

/** Windows reports no limit, and other systems may report "unlimited". */
const ReportSchema = v.object({
  userLimits: v.object({ open_files: v.object({ soft: v.number() }) }),
});

/**
 * Objects get half of the open files that workerd may have, and connections the rest. Node has
 * raised its own limit as far as the system allows, and workerd inherits that.
 */
function mostAwake(): number {
  // Otherwise the report looks up a name for each open socket.
  Object.assign(process.report, { excludeNetwork: true });
  const report = v.safeParse(ReportSchema, process.report.getReport());
  const files = report.success ? report.output.userLimits.open_files.soft : Infinity;
  return Math.floor(Math.min(files, 65_536) / 2 / FILES_AN_OBJECT);
}

/**
 * The modules for workerd: the built Worker, behind an entry that puts `guards.js` around it. Tests
 * give a `front`, the path of a module that imports the bundle and stands in for it.
 */
export function guardedModules(
  bundle: string,
  objects: Record<string, { className: string }>,
  publicOrigin: string | null,
  front?: string,
): Module[] {
  const most = mostAwake();
  const classes = Object.entries(objects).map(([binding, { className: name }]) => {
    return `export const ${name} = makingRoom(built.${name}, "${binding}", ${most});`;
  });
  const entry = [
    `import * as built from "./${front ? "front.js" : bundle}";`,
    `import { behindProxy, makingRoom, sparingFiles } from "./guards.js";`,
    `export default behindProxy(sparingFiles(built.default), ${JSON.stringify(publicOrigin)});`,
    ...classes,
  ].join("\n");
  const guards = readFileSync(join(import.meta.dirname, "workerd/guards.js"), "utf8");
  const modules: Module[] = [
    { type: "ESModule", path: join(WORKER_BUILD, "entry.js"), contents: entry },
    { type: "ESModule", path: join(WORKER_BUILD, "guards.js"), contents: guards },
    { type: "ESModule", path: join(WORKER_BUILD, bundle) },
  ];
  if (!front) return modules;
  const contents = readFileSync(front, "utf8");
  return [...modules, { type: "ESModule", path: join(WORKER_BUILD, "front.js"), contents }];
}
