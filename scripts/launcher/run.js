import { spawn } from "node:child_process";
import { constants } from "node:os";

/** @type {NodeJS.Signals[]} */
export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/** An npm that runs under another inherits its options, such as `install --global` or `pack --dry-run`. */
export const NPM_FLAGS = [
  "--global=false",
  "--location=project",
  "--dry-run=false",
  "--no-audit",
  "--no-fund",
];

/**
 * Runs a command and gives its exit code. A signal to stop is passed on, and ends this process
 * only after the command has gone, so that nothing is left behind.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function run(command, args, options) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { stdio: "inherit", ...options });
    let stopping = false;
    /** @param {NodeJS.Signals} signal */
    const forward = (signal) => {
      stopping = true;
      child.kill(signal);
    };
    for (const signal of STOP_SIGNALS) process.on(signal, forward);
    const release = () => STOP_SIGNALS.forEach((signal) => process.off(signal, forward));
    child.once("error", (error) => {
      release();
      reject(error);
    });
    child.once("exit", (code, signal) => {
      release();
      const status = signal ? 128 + constants.signals[signal] : (code ?? 1);
      if (stopping) process.exit(status);
      resolve(status);
    });
  });
}

/**
 * Runs a step of preparation, which must succeed. Its output goes to standard error, because
 * standard output belongs to the command that was asked for.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function step(command, args, options) {
  const status = await run(command, args, { stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) throw new Error(`"${command} ${args.join(" ")}" failed with code ${status}.`);
}

/** npm passes on only SIGINT and SIGTERM, so its death by any other signal has to be noticed. */
export function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 200).unref();
}

/** @param {unknown} error */
export function explain(error) {
  console.error(error instanceof Error ? error.message : error);
}

/**
 * @param {unknown} error
 * @returns {never}
 */
export function fail(error) {
  explain(error);
  process.exit(1);
}
