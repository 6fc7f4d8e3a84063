import type { Plugin } from "vite";

const SOURCE_PATH = /,\s*(?:void 0|undefined),\s*"[\w/-]+\.tsx"\)/g;

/** Solid's compiler passes each `lazy()` its source's path, which only a page drawn on a server reads. */
export function withoutLazyPaths(): Plugin {
  return {
    name: "longline:without-lazy-paths",
    enforce: "post",
    transform: (code) =>
      code.includes("lazy(") ? { code: code.replace(SOURCE_PATH, ")"), map: null } : null,
  };
}
