import { buildStale } from "./build/stale.ts";
import { fail } from "./launcher/run.js";

await buildStale().catch(fail);
