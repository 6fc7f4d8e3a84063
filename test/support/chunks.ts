import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import type { Manifest } from "vite";

/** The scripts of the build under test, whose addresses are only hashes. */
export function chunks() {
  const manifest: Manifest = JSON.parse(
    readFileSync(join(inject("buildDir"), "vite-manifest.json"), "utf8"),
  );
  return Object.values(manifest).filter(({ file }) => file.endsWith(".js"));
}

/** What the address of a named chunk begins with. */
export function stemOf(name: string) {
  return `/${chunks()
    .find((chunk) => chunk.name === name)!
    .file.replace(/\.js$/, "")}`;
}
