import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { ROOT, WEB_BUILD } from "../paths.ts";
import { filesAt, fingerprint } from "./fingerprint.ts";
import { WEB_SOURCES } from "./stale.ts";

/** Cloudflare ignores any further rules in `_headers`. */
const MOST_RULES = 100;
const FOR_EVER = "Cache-Control: public, max-age=31536000, immutable";
/** `vite.config.ts` tells this chunk by its file's name. */
const NAMED = "app";

/**
 * Lets browsers keep this build's hashed files for ever. A rule for all of /assets/ would also
 * cover the HTML that answers another build's addresses, and a cache that kept it would break that
 * build after a rollback. There are too many scripts for a rule each, so they share a suffix;
 * nearly all of them get new hashes in a new build anyway.
 */
export function immutableAssets(): Plugin {
  const sources = WEB_SOURCES.flatMap((source) => filesAt(join(ROOT, source)));
  const suffix = `-${fingerprint(ROOT, sources).slice(0, 4)}.js`;
  // Scripts list one another's names, at 1 KB a page. `vite-manifest.json` says which file is which.
  const output: Rolldown.OutputOptions = {
    entryFileNames: `assets/app-[hash:7]${suffix}`,
    chunkFileNames: ({ name }) => `assets/${name === NAMED ? `${name}-` : ""}[hash:7]${suffix}`,
    assetFileNames: ({ names }) =>
      `assets/${names[0]?.endsWith(".css") ? "" : "[name]-"}[hash:7][extname]`,
  };
  return {
    name: "longline:immutable-assets",
    apply: "build",
    config: () => ({
      build: { rolldownOptions: { output } },
      worker: {
        rolldownOptions: { output: { entryFileNames: `assets/[name]-[hash:7]${suffix}` } },
      },
    }),
    writeBundle(): void {
      const file = join(WEB_BUILD, "_headers");
      const others = readdirSync(join(WEB_BUILD, "assets")).filter(
        (name) => extname(name) !== "" && !name.endsWith(suffix),
      );
      const rules = [`*${suffix}`, ...others].map((name) => `\n/assets/${name}\n  ${FOR_EVER}\n`);
      appendFileSync(file, rules.join(""));
      if (readFileSync(file, "utf8").split(/^\//m).length - 1 > MOST_RULES) {
        throw new Error(`${file} has more than ${MOST_RULES} rules. Merge some style sheets.`);
      }
    },
  };
}
