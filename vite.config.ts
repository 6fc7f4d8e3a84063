import { join } from "node:path";
import solid from "@solidjs/vite-plugin";
import { defineConfig } from "vite";
import { TARGETS } from "./scripts/build/browsers.ts";
import { catalogues } from "./scripts/build/catalogues.ts";
import { CHUNKS } from "./scripts/build/chunks.ts";
import { immutableAssets } from "./scripts/build/immutable.ts";
import { serviceWorker } from "./scripts/build/service-worker.ts";
import { ROOT, WEB_BUILD } from "./scripts/paths.ts";

export default defineConfig({
  root: join(ROOT, "web"),
  plugins: [catalogues(), solid(), immutableAssets(), serviceWorker()],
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
      // Every page has these already, and naming them again costs bytes.
      resolveDependencies: (_, files, { hostType }) =>
        hostType === "html"
          ? files
          : files.filter((file) => !/\/(app|rolldown-runtime)-/.test(file)),
    },
    rolldownOptions: {
      // Libraries' advice to developers is of no use to a player.
      treeshake: { manualPureFunctions: ["console.warn"] },
      output: { codeSplitting: { groups: CHUNKS } },
    },
  },
});
