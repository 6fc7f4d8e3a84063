import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = resolve(fileURLToPath(import.meta.url), "../../..");

/** Whether this is what `npm pack` made, which has a finished build in place of the page's sources. */
export const PACKAGED = !existsSync(join(ROOT, "web"));

/** An installed package may be read-only, and an upgrade replaces it whole. */
export const CACHE = PACKAGED
  ? join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "longline")
  : join(ROOT, ".cache");
