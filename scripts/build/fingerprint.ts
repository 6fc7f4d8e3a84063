import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";

/** Every file at or under `path`, in a fixed order. */
export function filesAt(path: string): string[] {
  if (!existsSync(path)) return [];
  if (statSync(path).isFile()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

export function portableName(base: string, file: string): string {
  return relative(base, file).replaceAll(sep, "/");
}

/** A short hash of the files' names and contents, the same wherever `base` is. */
export function fingerprint(base: string, files: string[]): string {
  const hash = createHash("sha256");
  for (const file of files) hash.update(`${portableName(base, file)}\0`).update(readFileSync(file));
  return hash.digest("hex").slice(0, 16);
}
