import { join } from "node:path";
import { build } from "vite";
import { ROOT } from "../paths.ts";
import { TARGETS } from "./browsers.ts";
import { catalogues } from "./catalogues.ts";

/** The code of one classic script that shares no chunk with the page. */
export async function bundleAlone(source: string, define: Record<string, string>): Promise<string> {
  const bundle = await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    plugins: [catalogues()],
    logLevel: "warn",
    define,
    build: {
      target: TARGETS,
      write: false,
      rolldownOptions: { input: join(ROOT, source), output: { format: "iife" } },
    },
  });
  if (!("output" in bundle)) throw new Error(`${source} did not make one script.`);
  return bundle.output[0].code;
}
