import { defineConfig } from "vitest/config";
import { ROOT } from "../scripts/paths.ts";
import main from "../vitest.config.ts";
import engines from "./engines/vitest.config.ts";
import size from "./size/vitest.config.ts";

// Run after each other, the page sizes and the engines would each leave a core idle.
export default defineConfig({
  root: ROOT,
  test: { ...main.test, projects: [...main.test.projects, engines, size] },
});
