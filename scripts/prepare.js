// Builds the product for a package. npm runs `prepare` for `npm pack` and for an install from git,
// but also after every install in a checkout. Only when packing does it set npm_package_resolved.
import { launch } from "./launcher/launch.js";
import { PACKAGED } from "./launcher/place.js";
import { fail } from "./launcher/run.js";

// npm readies a clone with a second `npm install`. That inherits --global, and so replaces the
// package that is being installed with a link to the clone, which is then deleted.
if (process.env["_PACOTE_NO_PREPARE_"] && process.env.npm_config_global === "true") {
  fail(`npm cannot install from git with --global. Run "npm pack URL", and install the file.`);
}

if (process.env.npm_package_resolved && !PACKAGED) {
  // The launcher may run `npm ci`, which comes back here.
  delete process.env.npm_package_resolved;
  // A package is served from its own dist/.
  delete process.env.BUILD_DIR;
  process.exitCode = await launch("scripts/build.ts", []).catch(fail);
}
