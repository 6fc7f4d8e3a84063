import { join } from "node:path";
import { checkMailSettings } from "../../shared/mail-settings.ts";
import { PACKAGED } from "../launcher/place.js";
import { fromCaller, ROOT } from "../paths.ts";

export interface Settings {
  host: string;
  port: number;
  dataDir: string;
  /** Where players reach the site, if the operator has said. Otherwise each request says. */
  publicOrigin: string | null;
  /** Overrides of the variables in wrangler.toml. */
  vars: Record<string, string>;
}

const WORKER_VARS = [
  "PUSH_ALLOWED_ORIGINS",
  "WEBHOOK_ALLOWED_ORIGINS",
  "PUSH_CONTACT",
  "SMTP_URL",
  "MAIL_FROM",
  "RATE_LIMITS",
  "OPEN_TABLES",
  "BOT_PACE",
];

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const port = env.PORT || "8787";
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`PORT must be a number from 0 to 65535, not "${port}".`);
  }
  checkMailSettings(env.SMTP_URL, env.MAIL_FROM);
  return {
    host: env.LISTEN_ADDRESS || "127.0.0.1",
    port: Number(port),
    dataDir: dataDirOf(env),
    publicOrigin: env.PUBLIC_URL ? originOf(env.PUBLIC_URL) : null,
    vars: Object.fromEntries(WORKER_VARS.flatMap((name) => (env[name] ? [[name, env[name]]] : []))),
  };
}

export function dataDirOf(env: NodeJS.ProcessEnv): string {
  if (env.DATA_DIR) return fromCaller(env.DATA_DIR, env);
  // An upgrade replaces an installed package's folder, with all that is in it.
  return PACKAGED ? fromCaller(".data", env) : join(ROOT, ".data");
}

function originOf(address: string): string {
  const url = URL.parse(address);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new Error(
    `PUBLIC_URL must be like https://play.example.org, with no path, not "${address}".`,
  );
}
