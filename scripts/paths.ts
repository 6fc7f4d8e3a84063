import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "..");
export const WRANGLER_CONFIG = join(ROOT, "wrangler.toml");

export const BUILD_DIR = resolve(ROOT, process.env.BUILD_DIR || "dist");
/** The only part of a build that is served as files. */
export const WEB_BUILD = join(BUILD_DIR, "web");
export const WORKER_BUILD = join(BUILD_DIR, "worker");
