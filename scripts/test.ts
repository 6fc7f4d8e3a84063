import { installChromiumIfMissing } from "./chromium.ts";
import { fail, run } from "./launcher/run.js";

await installChromiumIfMissing().catch(fail);
process.exitCode = await run("vitest", ["run", ...process.argv.slice(2)]);
