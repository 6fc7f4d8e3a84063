import { type Browser, chromium } from "playwright-core";
import { chromiumPath } from "./chromium.ts";

/** A headless Chromium that calls no service of its own accord. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: chromiumPath(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}
