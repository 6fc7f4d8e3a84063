import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inject } from "vitest";
import { ROOT } from "../../scripts/paths.ts";

/** A real `npm start`, on a free port and with a data folder of its own. */
export class Server {
  readonly dataDir = mkdtempSync(join(tmpdir(), "longline-data-"));
  /** Without a closing slash. It stays the same over restarts. */
  url = "";
  /** All that the server has printed. */
  output = "";
  #env: Record<string, string>;
  #running: { child: ChildProcess; closed: Promise<unknown> } | null = null;

  constructor(env: Record<string, string> = {}) {
    this.#env = env;
  }

  /** The id of npm's process, which is also that of the process group. */
  get pid() {
    const pid = this.#running?.child.pid;
    if (!pid) throw new Error("The server is not running.");
    return pid;
  }

  /** `openFiles` is a hard limit, which no process of the server's can raise. */
  async start({ openFiles }: { openFiles?: number } = {}) {
    const limit = openFiles ? `ulimit -n ${openFiles} && ` : "";
    const child = spawn("sh", ["-c", `${limit}exec npm start --silent -- --no-build`], {
      cwd: ROOT,
      detached: true,
      stdio: ["ignore", "pipe", "pipe"],
      env: {
        ...process.env,
        BUILD_DIR: inject("buildDir"),
        DATA_DIR: this.dataDir,
        PORT: this.url ? new URL(this.url).port : "0",
        RATE_LIMITS: "off",
        NODE_COMPILE_CACHE: join(ROOT, ".cache/compiled"),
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

  /** Signals npm alone, as a supervisor would. */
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
    const child = this.#running?.child;
    if (child?.exitCode === null && child.signalCode === null) process.kill(-this.pid, "SIGKILL");
  };

  async #ended() {
    await this.#running?.closed;
    this.#running = null;
    process.off("exit", this.#killGroup);
  }
}
