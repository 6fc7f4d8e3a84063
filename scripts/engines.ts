import { findProgram, tryDebianPackages } from "./programs.ts";

/** What the tests in Firefox, WebKit and a windowed Chromium need: Debian's packages, and the names of their programs. */
const PROGRAMS = {
  "firefox-esr": ["firefox-esr", "firefox"],
  "webkit2gtk-driver": ["WebKitWebDriver"],
  xvfb: ["xvfb-run"],
  xauth: ["xauth"],
  xdotool: ["xdotool"],
};

export function missingEnginePackages(): string[] {
  return Object.entries(PROGRAMS).flatMap(([name, program]) => (findProgram(program) ? [] : name));
}

function lackOf(packages: readonly string[]): Error {
  return new Error(
    "The tests in Firefox and WebKit lack some programs. On Debian, install them with:\n" +
      `  sudo apt-get install --no-install-recommends ${packages.join(" ")}\n` +
      "On another Linux, put firefox, WebKitWebDriver, xvfb-run, xauth and xdotool on the PATH.",
  );
}

export function firefoxPath(): string {
  const path = findProgram(PROGRAMS["firefox-esr"]);
  if (!path) throw lackOf(["firefox-esr"]);
  return path;
}

export async function installEnginesIfMissing(): Promise<void> {
  await tryDebianPackages(missingEnginePackages());
  const missing = missingEnginePackages();
  if (missing.length > 0) throw lackOf(missing);
}
