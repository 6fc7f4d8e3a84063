import { defineConfig } from "vitest/config";
import { ROOT } from "../../scripts/paths.ts";
import { againstRealServer } from "../../vitest.config.ts";

export default defineConfig({
  root: ROOT,
  test: { name: "size", include: ["test/size/**/*.test.ts"], ...againstRealServer },
});
