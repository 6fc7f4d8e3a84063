import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { explain, step } from "./launcher/run.js";

/** The path of a program that goes by one of `names`, if there is one on the PATH. */
export function findProgram(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

/** Installs packages as root on Debian, and does nothing elsewhere. Callers check what came of it. */
export async function tryDebianPackages(packages: readonly string[]): Promise<void> {
  const rootOnDebian = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  if (!rootOnDebian || packages.length === 0) return;
  console.error(`Installing ${packages.join(", ")}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  // One unreachable source fails the update, though the others may be enough.
  await step("apt-get", ["update", "-qq"], { env }).catch(explain);
  const install = ["install", "-qqy", "--no-install-recommends", ...packages];
  await step("apt-get", install, { env }).catch(explain);
}

export function missingPythonPackages(): string[] {
  return findProgram(["python3"]) ? [] : ["python3"];
}

export function pythonPath(): string {
  const path = findProgram(["python3"]);
  if (!path) throw new Error("The example bot's tests found no python3. Install Python 3.");
  return path;
}
