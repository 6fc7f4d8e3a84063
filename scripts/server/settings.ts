import { join, resolve } from "node:path";
import { checkMailSettings } from "../../shared/mail-settings.ts";
import { ROOT } from "../paths.ts";

export interface Settings {
  host: string;
  port: number;
  dataDir: string;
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
    // npm runs scripts from the project's root, and keeps the caller's directory in INIT_CWD.
    dataDir: env.DATA_DIR ? resolve(env.INIT_CWD ?? ".", env.DATA_DIR) : join(ROOT, ".data"),
    vars: Object.fromEntries(WORKER_VARS.flatMap((name) => (env[name] ? [[name, env[name]]] : []))),
  };
}
