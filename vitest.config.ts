import { mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";
import { OFFLINE } from "./scripts/offline.ts";
import { ROOT, WRANGLER_CONFIG } from "./scripts/paths.ts";
import { generateKeys } from "./scripts/server/keys.ts";

// Tests start hundreds of Node processes, which need not each compile the same modules.
Object.assign(process.env, OFFLINE, { NODE_COMPILE_CACHE: `${ROOT}/.cache/compiled` });
// Wrangler refuses a configuration whose assets folder is missing.
mkdirSync(`${ROOT}/dist/web`, { recursive: true });

const workerd = cloudflareTest({
  wrangler: { configPath: WRANGLER_CONFIG },
  remoteBindings: false,
  miniflare: {
    bindings: {
      ...generateKeys(),
      PUSH_CONTACT: "mailto:test@example.com",
      PUSH_ALLOWED_ORIGINS: "https://push.test",
      WEBHOOK_ALLOWED_ORIGINS: "https://hooks.test",
      RATE_LIMITS: "off",
    },
    // No request leaves the machine. A test that wants another answer spies on `fetch`.
    outboundService: () => new Response(null, { status: 201 }),
  },
});

export const againstRealServer = {
  globalSetup: "test/support/build-once.ts",
  // Each file has a server of its own, and shares its worker's Playwright and Chromium.
  isolate: false,
  testTimeout: 120_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000 } },
};

export default defineConfig({
  test: {
    // Many tests wait for a real deadline or a browser, so even two cores carry four files.
    maxWorkers: Math.max(4, availableParallelism() - 1),
    projects: [
      {
        test: {
          name: "shared",
          // Vite would turn each use of an import into a call, which slows bots and simulations.
          experimental: { viteModuleRunner: false, nodeLoader: false },
          include: ["test/{shared,scripts,web}/**/*.test.ts"],
          // These tests share no state, so files may share the modules that are loaded.
          isolate: false,
          testTimeout: 60_000,
        },
      },
      {
        plugins: [workerd],
        test: {
          name: "worker",
          include: ["test/worker/**/*.test.ts"],
          // Starting workerd and loading the Worker costs more than most files' tests.
          isolate: false,
          setupFiles: "test/worker/support/setup.ts",
          testTimeout: 60_000,
          expect: againstRealServer.expect,
        },
      },
      { test: { name: "system", include: ["test/system/**/*.test.ts"], ...againstRealServer } },
      { test: { name: "browser", include: ["test/browser/**/*.test.ts"], ...againstRealServer } },
    ],
  },
});
