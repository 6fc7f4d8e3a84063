import { watch } from "node:fs";
import { join } from "node:path";
import { buildStale, SOURCES } from "./build/stale.ts";
import { explain, fail } from "./launcher/run.js";
import { ROOT } from "./paths.ts";
import { serve, serverOptions } from "./server/serve.ts";
import { readSettings } from "./server/settings.ts";

/** One save is several events, and one edit often several files. */
const SETTLE_MS = 150;

function onChange(rebuild: () => Promise<void>): void {
  let queue = Promise.resolve();
  const enqueue = (): void => {
    queue = queue.then(rebuild).catch(explain);
  };
  let timer: NodeJS.Timeout | undefined;
  for (const source of SOURCES) {
    watch(join(ROOT, source), { recursive: true }, () => {
      clearTimeout(timer);
      timer = setTimeout(enqueue, SETTLE_MS);
    });
  }
}

try {
  const settings = readSettings(process.env);
  await buildStale();
  const server = await serve(settings);
  onChange(async () => {
    await buildStale();
    await server.setOptions(serverOptions(settings));
    console.log("Rebuilt. Reload the page.");
  });
} catch (error) {
  fail(error);
}
