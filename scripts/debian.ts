import { existsSync } from "node:fs";
import { explain, step } from "./launcher/run.js";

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
