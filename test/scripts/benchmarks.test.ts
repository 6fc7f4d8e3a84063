import { globSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.ts";

// No check runs a benchmark or reads its types, so a renamed import would go unnoticed.
test.each(globSync("test/bench/measures/*.ts", { cwd: ROOT }))("%s loads", async (file) => {
  expect(Object.values(await import(join(ROOT, file)))).toContainEqual(expect.any(Function));
});
