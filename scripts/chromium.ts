import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { explain, step } from "./launcher/run.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const ADVICE = "Install Chromium, or set CHROMIUM to the path of a Chromium or Chrome program.";

function findChromium(): string | undefined {
  const { CHROMIUM, PATH = "" } = process.env;
  if (CHROMIUM && !existsSync(CHROMIUM)) throw new Error(`${CHROMIUM} does not exist. ${ADVICE}`);
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return CHROMIUM || [...onPath, chromium.executablePath()].find(existsSync);
}

export function chromiumPath(): string {
  const path = findChromium();
  if (!path) throw new Error(`The browser tests found no Chromium. ${ADVICE}`);
  return path;
}

export async function installChromiumIfMissing(): Promise<void> {
  if (findChromium()) return;
  console.error("Installing Chromium for the browser tests");
  const rootOnDebian = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  if (rootOnDebian) await installDebianPackage().catch(explain);
  if (findChromium()) return;
  await step("playwright-core", ["install", "--no-shell", "chromium"]).catch(explain);
  chromiumPath();
}

async function installDebianPackage(): Promise<void> {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  // One unreachable source fails the update, though the others may be enough.
  await step("apt-get", ["update", "-qq"], { env }).catch(explain);
  await step("apt-get", ["install", "-qqy", "--no-install-recommends", "chromium"], { env });
}
