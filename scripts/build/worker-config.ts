import { writeFileSync } from "node:fs";
import { parse } from "node:path";
import { OFFLINE } from "../offline.ts";
import { WEB_BUILD, WORKER_CONFIG, WRANGLER_CONFIG } from "../paths.ts";

/**
 * Puts wrangler.toml into the build, in Miniflare's terms, so that serving needs no wrangler: it
 * is slow to load, and most of what an install would have to unpack.
 */
export async function writeWorkerConfig(): Promise<void> {
  Object.assign(process.env, OFFLINE);
  const wrangler = await import("wrangler");
  const { main, workerOptions } = wrangler.unstable_getMiniflareWorkerOptions(
    WRANGLER_CONFIG,
    undefined,
    {
      overrides: { assets: { directory: WEB_BUILD } },
    },
  );
  if (!main) throw new Error("wrangler.toml names no main file.");
  // A build may be packed, so it holds neither this machine's paths nor the secrets in .dev.vars.
  const config = {
    ...workerOptions,
    bundle: `${parse(main).name}.js`,
    rootPath: undefined,
    assets: Object.assign({}, workerOptions.assets, { directory: undefined }),
    bindings: wrangler.unstable_readConfig({ config: WRANGLER_CONFIG }).vars,
  };
  writeFileSync(WORKER_CONFIG, JSON.stringify(config));
}
