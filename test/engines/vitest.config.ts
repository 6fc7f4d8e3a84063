import { defineConfig } from "vitest/config";
import { ROOT } from "../../scripts/paths.ts";
import { againstRealServer } from "../../vitest.config.ts";

export default defineConfig({
  root: ROOT,
  test: { name: "engines", include: ["test/engines/**/*.test.ts"], ...againstRealServer },
});
