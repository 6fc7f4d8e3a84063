import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withLock } from "../launcher/lock.js";
import { PACKAGED } from "../launcher/place.js";
import { step } from "../launcher/run.js";
import { OFFLINE } from "../offline.ts";
import { BUILD_DIR, ROOT, WEB_BUILD, WORKER_BUILD } from "../paths.ts";
import { filesAt, fingerprint } from "./fingerprint.ts";
import { writeWorkerConfig } from "./worker-config.ts";

interface Part {
  name: string;
  sources: string[];
  output: string;
  tool: string;
  args: string[];
  finish?: () => Promise<void>;
}

const COMMON = ["shared", "package-lock.json", "scripts/build"];
export const WEB_SOURCES = [...COMMON, "web", "vite.config.ts"];
const PARTS: Part[] = [
  {
    name: "web",
    sources: WEB_SOURCES,
    output: WEB_BUILD,
    tool: "vite",
    args: ["build", "--logLevel", "warn"],
  },
  {
    name: "worker",
    sources: [...COMMON, "worker", "wrangler.toml"],
    output: WORKER_BUILD,
    tool: "wrangler",
    args: ["deploy", "--dry-run", "--outdir", WORKER_BUILD, "--assets", WEB_BUILD],
    finish: writeWorkerConfig,
  },
];

export const SOURCES = [...new Set(PARTS.flatMap((part) => part.sources))];

/** Builds each part whose sources or output have changed since it was last built. */
export async function buildStale(): Promise<void> {
  if (PACKAGED) return;
  await withLock(join(BUILD_DIR, "build.lock"), async () => {
    for (const part of PARTS) await buildIfStale(part);
  });
}

async function buildIfStale({ name, sources, output, tool, args, finish }: Part): Promise<void> {
  const files = sources.flatMap((source) => filesAt(join(ROOT, source)));
  const input = fingerprint(ROOT, files);
  const stamp = (): string => `${input} ${fingerprint(output, filesAt(output))}`;
  const stampFile = join(BUILD_DIR, `${name}.stamp`);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp()) return;

  console.error(`Building ${name}`);
  rmSync(output, { recursive: true, force: true });
  await step(join(ROOT, "node_modules/.bin", tool), args, {
    cwd: ROOT,
    env: { ...process.env, ...OFFLINE, NODE_ENV: "production", WRANGLER_LOG: "warn" },
  });
  await finish?.();
  writeFileSync(stampFile, stamp());
}
