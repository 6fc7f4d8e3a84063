import { join } from "node:path";
import solid from "@solidjs/vite-plugin";
import { defineConfig } from "vite";
import { TARGETS } from "./scripts/build/browsers.ts";
import { catalogues } from "./scripts/build/catalogues.ts";
import { CHUNKS } from "./scripts/build/chunks.ts";
import { editions } from "./scripts/build/editions.ts";
import { immutableAssets } from "./scripts/build/immutable.ts";
import { withoutLazyPaths } from "./scripts/build/lazy-paths.ts";
import { serviceWorker } from "./scripts/build/service-worker.ts";
import { ROOT, WEB_BUILD } from "./scripts/paths.ts";

const ENTRY = /\/app-/;

export default defineConfig({
  root: join(ROOT, "web"),
  plugins: [
    catalogues(),
    solid(),
    withoutLazyPaths(),
    immutableAssets(),
    editions(),
    serviceWorker(),
  ],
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
      // Naming a file costs bytes, so only the entry, on the way to a move, names what its parts
      // import. After a first visit the service worker has cached them all.
      resolveDependencies(wanted, files, { hostId, hostType }) {
        if (hostType === "html") return files;
        return files.filter((file) => (ENTRY.test(hostId) ? !ENTRY.test(file) : file === wanted));
      },
    },
    rolldownOptions: {
      // Libraries' advice to developers is of no use to a player.
      treeshake: { manualPureFunctions: ["console.warn"] },
      output: { codeSplitting: { groups: CHUNKS } },
    },
  },
});
