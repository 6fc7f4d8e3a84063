import { join } from "node:path";
import solid from "@solidjs/vite-plugin";
import { defineConfig } from "vite";
import { TARGETS } from "./scripts/build/browsers.ts";
import { catalogues } from "./scripts/build/catalogues.ts";
import { CHUNKS } from "./scripts/build/chunks.ts";
import { editions } from "./scripts/build/editions.ts";
import { immutableAssets } from "./scripts/build/immutable.ts";
import { serviceWorker } from "./scripts/build/service-worker.ts";
import { ROOT, WEB_BUILD } from "./scripts/paths.ts";

const ENTRY = /\/app-/;
const OPENS_PAGES = /\/(app|other-pages)-/;

export default defineConfig({
  root: join(ROOT, "web"),
  plugins: [catalogues(), solid(), immutableAssets(), editions(), serviceWorker()],
  worker: { plugins: () => [catalogues()] },
  build: {
    target: TARGETS,
    outDir: WEB_BUILD,
    emptyOutDir: true,
    manifest: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // Naming a file costs bytes. Every page has the entry already, and by the time that a later
      // part asks for another, the service worker has nearly always cached what that imports.
      resolveDependencies(wanted, files, { hostId, hostType }) {
        if (hostType === "html") return files;
        return files.filter((file) =>
          OPENS_PAGES.test(hostId) ? !ENTRY.test(file) : file === wanted,
        );
      },
    },
    rolldownOptions: {
      // Libraries' advice to developers is of no use to a player.
      treeshake: { manualPureFunctions: ["console.warn"] },
      output: { codeSplitting: { groups: CHUNKS } },
    },
  },
});
