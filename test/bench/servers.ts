import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { step } from "../../scripts/launcher/run.js";
import { OFFLINE } from "../../scripts/offline.ts";
import { BUILD_DIR, ROOT, WEB_BUILD, WORKER_CONFIG } from "../../scripts/paths.ts";

const SCRATCH = mkdtempSync(join(tmpdir(), "longline-bench-"));
process.once("exit", () => rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 5 }));

export const newFolder = () => mkdtempSync(join(SCRATCH, "data-"));

export interface Running extends AsyncDisposable {
  readonly url: string;
  readonly pid: number;
}

/** Runs a script that prints its address, in a process of its own. */
export async function launch(args: string[], env: Record<string, string>): Promise<Running> {
  const child = spawn(process.execPath, args, {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const stop = () => void child.kill();
  process.prependOnceListener("exit", stop);
  const closed = once(child, "close");
  const port = await new Promise((resolve, reject) => {
    child.stdout.on("data", (chunk) => {
      const address = /is at http:\S+:(\d+)/.exec(chunk);
      if (address) resolve(address[1]);
      else process.stderr.write(chunk);
    });
    void closed.then(() => reject(new Error(`${args[0]} did not start.`)));
  });
  return {
    url: `http://127.0.0.1:${port}`,
    pid: child.pid!,
    async [Symbol.asyncDispose]() {
      process.off("exit", stop);
      stop();
      await closed;
    },
  };
}

/** What `npm start` runs. */
export function startWorker(env: Record<string, string> = {}) {
  return launch([join(ROOT, "scripts/start.ts"), "--no-build"], {
    BUILD_DIR,
    DATA_DIR: newFolder(),
    LISTEN_ADDRESS: "127.0.0.1",
    PORT: "0",
    RATE_LIMITS: "off",
    ...env,
  });
}

const builds = new Map<string, string>();

/** A build with another Worker in Longline's place, to be served in just the same way. */
export async function buildOf(worker: "bare" | "metered") {
  const built = builds.get(worker);
  if (built) return built;
  const folder = join(SCRATCH, worker);
  mkdirSync(folder);
  cpSync(WEB_BUILD, join(folder, "web"), { recursive: true });
  const entry = join(import.meta.dirname, "workers", worker, "index.ts");
  await step(
    join(ROOT, "node_modules/.bin/wrangler"),
    ["deploy", entry, "--dry-run", "--outdir", join(folder, "worker"), "--assets", WEB_BUILD],
    { cwd: ROOT, env: { ...process.env, ...OFFLINE, WRANGLER_LOG: "warn" } },
  );
  cpSync(WORKER_CONFIG, join(folder, "worker", basename(WORKER_CONFIG)));
  builds.set(worker, folder);
  return folder;
}

/** The resident memory of a server's workerd, in megabytes. */
export function memoryOf({ pid }: Running) {
  const processes = execFileSync("ps", ["-A", "-o", "ppid=,rss=,comm="], { encoding: "utf8" });
  const found = new RegExp(`^\\s*${pid}\\s+(\\d+)\\s.*workerd`, "m").exec(processes);
  if (!found) throw new Error("The server has no workerd process.");
  return (Number(found[1]) * 1024) / 1e6;
}
