import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "vite";
import { BUILD_DIR, ROOT, WEB_BUILD } from "../paths.ts";
import { TARGETS } from "./browsers.ts";
import { catalogues } from "./catalogues.ts";
import { filesAt, fingerprint, portableName } from "./fingerprint.ts";

/** Cloudflare reads these as settings and does not serve them. */
const UNSERVED = ["/_headers", "/_redirects", "/.assetsignore"];
/** Only a browser's offer to install the app shows these. */
const SCREENSHOTS = "/screenshots/";

/**
 * Builds the service worker once the page is written. As a second entry of the page's build it
 * would import shared chunks, and could not know the names of the files that it caches.
 */
export function serviceWorker(): Plugin {
  return {
    name: "longline:service-worker",
    apply: "build",
    async writeBundle(): Promise<void> {
      moveManifestOutOfSight();
      await buildServiceWorker(filesAt(WEB_BUILD));
    },
  };
}

function moveManifestOutOfSight(): void {
  renameSync(join(WEB_BUILD, ".vite/manifest.json"), join(BUILD_DIR, "vite-manifest.json"));
  rmSync(join(WEB_BUILD, ".vite"), { recursive: true });
}

async function buildServiceWorker(files: string[]): Promise<void> {
  const paths = files
    .map((file) => `/${portableName(WEB_BUILD, file)}`)
    .filter((path) => !UNSERVED.includes(path) && !path.startsWith(SCREENSHOTS))
    // Cloudflare redirects /index.html, and a cached redirect cannot answer a navigation.
    .map((path) => (path === "/index.html" ? "/" : path));
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    plugins: [catalogues()],
    logLevel: "warn",
    define: {
      BUILD_ID: JSON.stringify(fingerprint(WEB_BUILD, files)),
      BUILD_FILES: JSON.stringify(paths),
    },
    build: {
      target: TARGETS,
      outDir: WEB_BUILD,
      emptyOutDir: false,
      rolldownOptions: {
        input: join(ROOT, "web/service-worker/main.ts"),
        output: { format: "iife", entryFileNames: "sw.js" },
      },
    },
  });
}
