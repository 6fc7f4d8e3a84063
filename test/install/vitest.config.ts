import { defineConfig } from "vitest/config";
import { ROOT } from "../../scripts/paths.ts";

export default defineConfig({
  root: ROOT,
  test: {
    name: "install",
    include: ["test/install/**/*.test.ts"],
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
