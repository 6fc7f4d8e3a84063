import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { serverOptions } from "../server/serve.ts";
import { readSettings } from "../server/settings.ts";

/** Serves the current build, with no data and on a free port, for as long as `task` runs. */
export async function withServer(task: (origin: string) => Promise<void>): Promise<void> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), "longline-screenshots-"));
  const settings = readSettings({ PORT: "0", DATA_DIR, RATE_LIMITS: "off" });
  const server = new Miniflare(serverOptions(settings));
  try {
    await task(`http://localhost:${(await server.ready).port}`);
  } finally {
    await server.dispose();
    rmSync(DATA_DIR, { recursive: true, force: true });
  }
}
