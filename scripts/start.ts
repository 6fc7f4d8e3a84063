import { parseArgs } from "node:util";
import { buildStale } from "./build/stale.ts";
import { fail } from "./launcher/run.js";
import { serve } from "./server/serve.ts";
import { readSettings } from "./server/settings.ts";

try {
  const { values } = parseArgs({ options: { "no-build": { type: "boolean" } } });
  const settings = readSettings(process.env);
  if (!values["no-build"]) await buildStale();
  await serve(settings);
} catch (error) {
  fail(error);
}
