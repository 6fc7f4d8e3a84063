import { installChromiumIfMissing } from "./chromium.ts";
import { tryDebianPackages } from "./debian.ts";
import { fail, run } from "./launcher/run.js";
import { missingPythonPackages } from "./python.ts";
import { scratchFolder } from "./scratch.ts";

await installChromiumIfMissing().catch(fail);
await tryDebianPackages(missingPythonPackages());
process.env.TMPDIR = scratchFolder().path;
process.exitCode = await run("vitest", ["run", ...process.argv.slice(2)]);
