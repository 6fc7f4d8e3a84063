import { installChromiumIfMissing } from "./chromium.ts";
import { installEnginesIfMissing } from "./engines.ts";
import { fail, run } from "./launcher/run.js";
import { scratchFolder } from "./scratch.ts";

await installEnginesIfMissing().then(installChromiumIfMissing).catch(fail);
process.env.TMPDIR = scratchFolder().path;
const config = ["--config", "test/engines/vitest.config.ts"];
process.exitCode = await run("vitest", ["run", ...config, ...process.argv.slice(2)]);
