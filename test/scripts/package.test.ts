import { readFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { dirname, join, matchesGlob } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.ts";

const read = (file: string) => readFileSync(join(ROOT, file), "utf8");

test("the longline command imports only what its package holds or depends on", () => {
  const manifest = JSON.parse(read("package.json"));
  const files = new Set([manifest.bin.longline, "scripts/start.ts", "scripts/backup.ts"]);
  const packages = new Set<string>();
  for (const file of files) {
    const code = stripTypeScriptTypes(read(file));
    for (const [, name] of code.matchAll(/^(?:import|export) [^;]*?from "(.+)";$/gm)) {
      if (name.startsWith(".")) files.add(join(dirname(file), name));
      else if (!name.startsWith("node:")) packages.add(name);
    }
  }
  const packed = (file: string) =>
    manifest.files.some((glob: string) => matchesGlob(file, `${glob}{,/**}`));

  expect([...packages].toSorted()).toEqual(Object.keys(manifest.dependencies));
  expect([...files].filter((file) => !packed(file))).toEqual([]);
});
