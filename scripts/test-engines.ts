import { installChromiumIfMissing } from "./chromium.ts";
import { installEnginesIfMissing } from "./engines.ts";
import { fail, run } from "./launcher/run.js";

await installEnginesIfMissing().then(installChromiumIfMissing).catch(fail);
const config = ["--config", "test/engines/vitest.config.ts"];
process.exitCode = await run("vitest", ["run", ...config, ...process.argv.slice(2)]);
