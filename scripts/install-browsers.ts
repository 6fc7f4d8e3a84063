// Each test command installs its own browsers, and Python. For CI, which runs both, one go is quicker.
import { CHROMIUM_PACKAGES, findChromium, missingFontPackages } from "./chromium.ts";
import { fail } from "./launcher/run.js";
import { installEnginesIfMissing, missingEnginePackages } from "./engines.ts";
import { tryDebianPackages, missingPythonPackages } from "./programs.ts";

await tryDebianPackages([
  ...(findChromium() ? [] : CHROMIUM_PACKAGES),
  ...missingFontPackages(),
  ...missingEnginePackages(),
  ...missingPythonPackages(),
]);
await installEnginesIfMissing().catch(fail);
