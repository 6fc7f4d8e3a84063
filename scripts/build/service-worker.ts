import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { pathIn } from "../../shared/wording/editions.ts";
import { BUILD_DIR, WEB_BUILD } from "../paths.ts";
import { asEveryEdition, EDITION_DEFINE } from "./editions.ts";
import { filesAt, fingerprint, portableName } from "./fingerprint.ts";
import { bundleAlone } from "./standalone.ts";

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
    writeBundle: {
      sequential: true,
      async handler(): Promise<void> {
        moveManifestOutOfSight();
        await buildServiceWorker(filesAt(WEB_BUILD));
      },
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
    // The service worker finds its own edition's scripts from the English ones.
    .filter((path) => path === pathIn("en", path))
    // Cloudflare redirects /index.html, and a cached redirect cannot answer a navigation.
    .map((path) => (path === "/index.html" ? "/" : path));
  const entry = /data-entry="([^"]+)"/.exec(readFileSync(join(WEB_BUILD, "index.html"), "utf8"));
  if (!entry) throw new Error("index.html names no entry.");
  const code = await bundleAlone("web/service-worker/main.ts", {
    ...EDITION_DEFINE,
    BUILD_ID: JSON.stringify(fingerprint(WEB_BUILD, files)),
    BUILD_FILES: JSON.stringify(paths),
    BUILD_ENTRY: JSON.stringify(entry[1]),
  });
  writeFileSync(join(WEB_BUILD, "sw.js"), asEveryEdition(code));
}
