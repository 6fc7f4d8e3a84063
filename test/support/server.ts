import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inject } from "vitest";
import { ROOT } from "../../scripts/paths.ts";
import { Client } from "./api.ts";

/**
 * The built site, on a free port and with a data folder of its own.
 *
 * Its chance is seeded, by a module that stands in front of the built Worker (`seeded-worker.js`).
 * The first table opened in a test has seed 1, the second seed 2, and so on; `useSite` starts again
 * before each test. A seed fixes the deal, who moves first, a shuffle of seats and the bots' chance.
 * Players' entropy is left out. `await server.seed(7)` gives the next table seed 7, and
 * `await server.seed(null)` gives the rest of the test real chance, and lets entropy through.
 *
 * `seedWhere` in `play.ts` finds the seed for a deal that a test needs.
 *
 * With `npmStart` it is a real `npm start`, which cannot be seeded.
 */
export class Server {
  readonly dataDir = mkdtempSync(join(tmpdir(), "longline-data-"));
  /** Without a closing slash. It stays the same over restarts. */
  url = "";
  /** All that the server has printed. */
  output = "";
  #env: Record<string, string>;
  #command: string;
  #running: { child: ChildProcess; closed: Promise<unknown> } | null = null;

  constructor(env: Record<string, string> = {}, { npmStart = false } = {}) {
    this.#env = env;
    this.#command = npmStart
      ? "npm start --silent -- --no-build"
      : `"${process.execPath}" test/support/seeded-start.ts`;
  }

  get isRunning() {
    return this.#running?.child.exitCode === null && this.#running.child.signalCode === null;
  }

  /** The id of the first process, which is also that of the process group. */
  get pid() {
    const pid = this.#running?.child.pid;
    if (!pid) throw new Error("The server is not running.");
    return pid;
  }

  /** `openFiles` is a hard limit, which no process of the server's can raise. */
  async start({ openFiles }: { openFiles?: number } = {}) {
    const limit = openFiles ? `ulimit -n ${openFiles} && ` : "";
    const child = spawn("sh", ["-c", `${limit}exec ${this.#command}`], {
      cwd: ROOT,
      detached: true,
      stdio: ["ignore", "pipe", "pipe"],
      env: {
        ...process.env,
        BUILD_DIR: inject("buildDir"),
        DATA_DIR: this.dataDir,
        PORT: this.url ? new URL(this.url).port : "0",
        RATE_LIMITS: "off",
        ...this.#env,
      },
    });
    this.#running = { child, closed: once(child, "close") };
    process.once("exit", this.#killGroup);
    const from = this.output.length;
    this.url = await new Promise<string>((resolve, reject) => {
      const read = (chunk: Buffer) => {
        this.output += chunk;
        const address = /is at (http:\S+) /.exec(this.output.slice(from));
        if (address) resolve(address[1]);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.once("close", () => reject(new Error(`The server did not start:\n${this.output}`)));
    });
  }

  async seed(seed: number | null) {
    await new Client(this.url).call("PUT", "/api/test-seed", { seed });
  }

  /** Deletes every object, and runs the Worker with these variables over those it started with. */
  async reset(vars: Record<string, string>) {
    await new Client(this.url).call("PUT", "/api/test-reset", vars);
  }

  /** Signals the first process alone, as a supervisor would. */
  async stop(signal: NodeJS.Signals = "SIGTERM") {
    this.#running?.child.kill(signal);
    await this.#ended();
  }

  /** Ends every process at once, with no chance to save anything. */
  async kill() {
    this.#killGroup();
    await this.#ended();
  }

  async close() {
    await this.stop();
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  #killGroup = () => {
    if (this.isRunning) process.kill(-this.pid, "SIGKILL");
  };

  async #ended() {
    await this.#running?.closed;
    this.#running = null;
    process.off("exit", this.#killGroup);
  }
}
