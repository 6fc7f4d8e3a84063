import { join } from "node:path";
import { fail, stopWithParent } from "../../scripts/launcher/run.js";
import { serve } from "../../scripts/server/serve.ts";
import { readSettings } from "../../scripts/server/settings.ts";

stopWithParent();
await serve(readSettings(process.env), join(import.meta.dirname, "seeded-worker.js")).catch(fail);
