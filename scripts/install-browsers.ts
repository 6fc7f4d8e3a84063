// Each test command installs its own browsers. For CI, which runs both, one go is quicker.
import { CHROMIUM_PACKAGES, findChromium } from "./chromium.ts";
import { tryDebianPackages } from "./debian.ts";
import { fail } from "./launcher/run.js";
import { installEnginesIfMissing, missingEnginePackages } from "./engines.ts";

await tryDebianPackages([...(findChromium() ? [] : CHROMIUM_PACKAGES), ...missingEnginePackages()]);
await installEnginesIfMissing().catch(fail);
