import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { explain, step } from "./launcher/run.js";
import { findProgram, tryDebianPackages } from "./programs.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const ADVICE = "Install Chromium, or set CHROMIUM to the path of a Chromium or Chrome program.";

/** The headless shell does without notifications, and a test costs it a third less CPU. */
export const CHROMIUM_PACKAGES = ["chromium", "chromium-headless-shell"];

/** Debian's Chromium brings no font for Devanagari or Tamil, and the tests measure words in both. */
export function missingFontPackages(): string[] {
  const installed = existsSync("/usr/share/fonts/truetype/noto/NotoSansTamil-Regular.ttf");
  return installed ? [] : ["fonts-noto-core"];
}

export function findHeadlessShell(): string | undefined {
  return process.env.CHROMIUM ? undefined : findProgram(["chromium-headless-shell"]);
}

export function findChromium(): string | undefined {
  const { CHROMIUM } = process.env;
  if (CHROMIUM && !existsSync(CHROMIUM)) throw new Error(`${CHROMIUM} does not exist. ${ADVICE}`);
  return CHROMIUM || findProgram(NAMES) || [chromium.executablePath()].find(existsSync);
}

export function chromiumPath(): string {
  const path = findChromium();
  if (!path) throw new Error(`The browser tests found no Chromium. ${ADVICE}`);
  return path;
}

export async function installChromiumIfMissing(): Promise<void> {
  if (findChromium()) return;
  await tryDebianPackages(CHROMIUM_PACKAGES);
  if (findChromium()) return;
  console.error("Installing Playwright's Chromium for the browser tests");
  await step("playwright-core", ["install", "--no-shell", "chromium"]).catch(explain);
  chromiumPath();
}
