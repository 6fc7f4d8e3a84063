import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare, type MiniflareOptions } from "miniflare";
import * as v from "valibot";
import type { Span } from "../../shared/table/time/rest.ts";
import { STOP_SIGNALS } from "../launcher/run.js";
import { OFFLINE } from "../offline.ts";
import { WEB_BUILD, WORKER_BUILD, WORKER_CONFIG } from "../paths.ts";
import { lockDataDir } from "./data-lock.ts";
import { removeEmptyObjects } from "./empty-objects.ts";
import { guardedModules } from "./entry.ts";
import { localKeys } from "./keys.ts";
import type { Settings } from "./settings.ts";
import { recordUptime } from "./uptime.ts";

/** Push services want a contact in every request, even from a server that has no operator. */
const PUSH_CONTACT = "mailto:longline@example.com";

const ConfiguredSchema = v.looseObject({
  bundle: v.string(),
  assets: v.looseObject({}),
  bindings: v.record(v.string(), v.string()),
  durableObjects: v.record(v.string(), v.looseObject({ className: v.string() })),
  compatibilityFlags: v.optional(v.array(v.string()), []),
});

/** Serves the current build in workerd until a signal stops this process. */
export async function serve(settings: Settings, front?: string): Promise<Miniflare> {
  lockDataDir(settings.dataDir);
  removeEmptyObjects(objectsIn(settings.dataDir));
  const server = new Miniflare(serverOptions(settings, front, recordUptime(settings.dataDir)));
  let stopped: Promise<void> | undefined;
  const stop = (): Promise<void> =>
    (stopped ??= server
      .dispose()
      .then(() => removeEmptyObjects(objectsIn(settings.dataDir)))
      .finally(() => process.exit()));
  for (const signal of STOP_SIGNALS) {
    // Miniflare's own listener exits without waiting for workerd to go.
    process.removeAllListeners(signal).on(signal, stop);
  }
  const { port } = await server.ready.catch((error: unknown) => {
    if (!/already in use/i.test(String(error))) throw error;
    throw new Error(`Port ${settings.port} is in use. Choose another with PORT.`);
  });
  console.log(`Longline is at http://localhost:${port} (data in ${settings.dataDir})`);
  if (settings.publicOrigin) console.log(`Players must open it at ${settings.publicOrigin}`);
  return server;
}

function objectsIn(dataDir: string): string {
  return join(dataDir, "state", "do");
}

/** Miniflare hands these to workerd over a pipe, so the keys show in no process's arguments. */
export function serverOptions(
  { host, port, dataDir, publicOrigin, vars }: Settings,
  front?: string,
  outages: Span[] = [],
): MiniflareOptions {
  Object.assign(process.env, OFFLINE);
  const { bundle, ...workerOptions } = v.parse(
    ConfiguredSchema,
    JSON.parse(readFileSync(WORKER_CONFIG, "utf8")),
  );
  const { durableObjects, compatibilityFlags, assets } = workerOptions;
  const keys = localKeys(dataDir);
  const filesOf = (className: string): { disk: { path: string } } => {
    const path = join(objectsIn(dataDir), `longline-${className}`);
    mkdirSync(path, { recursive: true });
    return { disk: { path } };
  };
  return convertV4MiniflareOptions({
    host,
    port,
    cf: false,
    resourcePersistencePath: join(dataDir, "state"),
    workers: [
      {
        ...workerOptions,
        name: "longline",
        assets: { ...assets, directory: WEB_BUILD },
        modulesRoot: WORKER_BUILD,
        modules: guardedModules(bundle, durableObjects, publicOrigin, front),
        compatibilityFlags: [...compatibilityFlags, "unsafe_module"],
        serviceBindings: { TABLE_FILES: filesOf("Table"), CLUB_FILES: filesOf("Club") },
        bindings: Object.assign(
          { PUSH_CONTACT, OUTAGES: outages },
          workerOptions.bindings,
          vars,
          keys,
        ),
      },
    ],
  });
}
