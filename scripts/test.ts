import { installChromiumIfMissing } from "./chromium.ts";
import { fail, run } from "./launcher/run.js";
import { scratchFolder } from "./scratch.ts";

await installChromiumIfMissing().catch(fail);
process.env.TMPDIR = scratchFolder().path;
process.exitCode = await run("vitest", ["run", ...process.argv.slice(2)]);
