import { type Browser, chromium, type LaunchOptions } from "playwright-core";
import { chromiumPath } from "./chromium.ts";

const UNWANTED = [
  // Each window would load these parts of the browser's own interface, at 0.7 s of CPU.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "InitialWebUI",
  "WebUIReloadButton",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  // Playwright turns these off with the same flag, and only the last such flag counts.
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "Translate",
];

/** A Chromium, headless unless `options` say otherwise, that calls no service of its own accord. */
export function launchChromium(
  executablePath = chromiumPath(),
  options?: LaunchOptions,
): Promise<Browser> {
  return chromium.launch({
    ...options,
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      `--disable-features=${UNWANTED.join()}`,
      ...(options?.args ?? []),
    ],
  });
}
