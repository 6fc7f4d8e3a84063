import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { step } from "../../scripts/launcher/run.js";
import { ROOT } from "../../scripts/paths.ts";

declare module "vitest" {
  interface ProvidedContext {
    buildDir: string;
  }
}

/** Builds into a folder of this run's own, so that tests never disturb a running server. */
export default async function setup(project: TestProject) {
  // The system and browser projects both come here, in one process. The first builds for both.
  if (!process.env.BUILD_DIR) {
    const folder = mkdtempSync(join(tmpdir(), "longline-build-"));
    process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
    process.env.BUILD_DIR = folder;
  }
  await step(process.execPath, [join(ROOT, "scripts/build.ts")]);
  project.provide("buildDir", process.env.BUILD_DIR);
}
