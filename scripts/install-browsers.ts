// Each test command installs its own browsers. For CI, which runs both, one go is quicker.
import { findChromium } from "./chromium.ts";
import { tryDebianPackages } from "./debian.ts";
import { missingEnginePackages } from "./engines.ts";

await tryDebianPackages([...(findChromium() ? [] : ["chromium"]), ...missingEnginePackages()]);
