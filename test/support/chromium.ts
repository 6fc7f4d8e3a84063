import type { Browser } from "playwright-core";
import { findHeadlessShell } from "../../scripts/chromium.ts";
import { launchChromium } from "../../scripts/headless.ts";

/** These save CPU and change nothing that a page can see but its speed, so benchmarks go without. */
const THRIFTY = [
  // A test's page is gone before optimised code has repaid its compiling.
  "--js-flags=--no-turbofan --no-maglev",
  "--in-process-gpu",
  "--disable-gpu-compositing",
  "--disable-software-rasterizer",
  "--disable-site-isolation-trials",
  // Only the last such flag counts, so all but the first feature repeat Playwright's.
  "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies",
];

const running = new Map<string | undefined, Browser>();

/**
 * The Chromium that this Vitest worker's files share, and which ends with the worker. It is the
 * headless shell if there is one, unless the `whole` browser is needed.
 */
export async function sharedChromium({ whole = false } = {}) {
  const path = whole ? undefined : findHeadlessShell();
  if (!running.get(path)?.isConnected())
    running.set(path, await launchChromium(path, { args: THRIFTY }));
  return running.get(path)!;
}
