import { join, resolve } from "node:path";
import { ROOT } from "./launcher/place.js";

export { ROOT };
export const WRANGLER_CONFIG = join(ROOT, "wrangler.toml");

export const BUILD_DIR = resolve(ROOT, process.env.BUILD_DIR || "dist");
/** The only part of a build that is served as files. */
export const WEB_BUILD = join(BUILD_DIR, "web");
export const WORKER_BUILD = join(BUILD_DIR, "worker");
export const WORKER_CONFIG = join(WORKER_BUILD, "config.json");

/** npm runs scripts from the project's root, and keeps the caller's directory in INIT_CWD. */
export function fromCaller(path: string, env: NodeJS.ProcessEnv): string {
  return resolve(env.INIT_CWD ?? ".", path);
}
