import { installChromiumIfMissing, missingFontPackages } from "./chromium.ts";
import { fail, run } from "./launcher/run.js";
import { tryDebianPackages, missingPythonPackages } from "./programs.ts";
import { scratchFolder } from "./scratch.ts";

await installChromiumIfMissing().catch(fail);
await tryDebianPackages([...missingFontPackages(), ...missingPythonPackages()]);
process.env.TMPDIR = scratchFolder().path;
process.exitCode = await run("vitest", ["run", ...process.argv.slice(2)]);
