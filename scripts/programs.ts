import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of a program that goes by one of `names`, if there is one on the PATH. */
export function findProgram(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}
