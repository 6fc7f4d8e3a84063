import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import * as v from "valibot";
import { run } from "../launcher/run.js";
import { ROOT, WEB_BUILD } from "../paths.ts";
import { askAccount } from "./account.ts";
import type { Secrets } from "./secrets.ts";

const WRANGLER = process.env.WRANGLER_BIN || join(ROOT, "node_modules/.bin/wrangler");
const ENV: NodeJS.ProcessEnv = {
  ...process.env,
  // Any other level hides the list of secrets, or mixes other lines into it.
  WRANGLER_LOG: "log",
  // Otherwise wrangler's own log file would hold the bodies of its requests.
  WRANGLER_LOG_SANITIZE: "true",
  // This would send the upload to another Worker than the one whose secrets were listed.
  WRANGLER_CI_OVERRIDE_NAME: undefined,
};

const NO_WORKER_YET = /Worker "[^"]+"( \(env: [^)]+\))? not found\./;
const SEVERAL_ACCOUNTS = "More than one account available";
const UserSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ accounts: v.array(v.object({ id: v.string(), name: v.string() })) }),
);
const ListSchema = v.pipe(v.string(), v.parseJson(), v.array(v.object({ name: v.string() })));
const DeployedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ type: v.literal("deploy"), version_id: v.string(), targets: v.array(v.string()) }),
);

function ask(...args: string[]): SpawnSyncReturns<string> {
  const answer = spawnSync(WRANGLER, args, { cwd: ROOT, env: ENV, encoding: "utf8" });
  if (answer.error) throw answer.error;
  return answer;
}

/** Wrangler offers to log in only when it has the terminal, which it lacks while we read its output. */
export async function logInIfNeeded(): Promise<void> {
  if (ask("whoami", "--json").status === 0) return;
  const status = await run(WRANGLER, ["login"], { cwd: ROOT, env: ENV });
  if (status !== 0) throw new Error("Wrangler could not log in, so nothing was deployed.");
}

/** Wrangler lacks the terminal for this question too. The answer holds for every later command. */
async function chooseAccount(): Promise<void> {
  const user = v.safeParse(UserSchema, ask("whoami", "--json").stdout);
  if (!user.success)
    throw new Error("Your accounts could not be listed. Set CLOUDFLARE_ACCOUNT_ID.");
  const { id } = await askAccount(user.output.accounts);
  console.log(`To skip this question, set CLOUDFLARE_ACCOUNT_ID=${id}`);
  ENV.CLOUDFLARE_ACCOUNT_ID = id;
}

/** Throws unless the answer is certain: a secret that was wrongly thought missing would be replaced. */
export async function secretNames(): Promise<string[]> {
  const { status, stdout, stderr } = ask("secret", "list", "--format", "json");
  if (status !== 0 && stderr.includes(SEVERAL_ACCOUNTS) && !ENV.CLOUDFLARE_ACCOUNT_ID) {
    await chooseAccount();
    return secretNames();
  }
  if (status !== 0 && NO_WORKER_YET.test(stripVTControlCharacters(stderr))) return [];
  const list = v.safeParse(ListSchema, stdout);
  if (status === 0 && list.success) return list.output.map(({ name }) => name);
  throw new Error(
    `${stdout}${stderr}\nThe Worker's secrets could not be listed, so nothing was deployed.`,
  );
}

/**
 * Deploys the code and the new secrets as one version, and gives wrangler's list of where it is
 * served. Wrangler keeps the secrets that it is not given.
 */
export async function upload(secrets: Secrets): Promise<string[]> {
  // Wrangler takes secrets only from a file. A signal to stop exits without running `finally`.
  const folder = mkdtempSync(join(tmpdir(), "longline-deploy-"));
  const erase = (): void => rmSync(folder, { recursive: true, force: true });
  process.once("exit", erase);
  try {
    const [secretsFile, report] = [join(folder, "secrets.json"), join(folder, "report.jsonl")];
    const args = ["deploy", "--assets", WEB_BUILD];
    if (Object.keys(secrets).length > 0) {
      writeFileSync(secretsFile, JSON.stringify(secrets), { mode: 0o600 });
      args.push("--secrets-file", secretsFile);
    }
    writeFileSync(report, "");
    const env = { ...ENV, WRANGLER_OUTPUT_FILE_PATH: report };
    const status = await run(WRANGLER, args, { cwd: ROOT, env });
    if (status !== 0) throw new Error("Wrangler could not deploy. It is safe to try again.");
    return targetsIn(readFileSync(report, "utf8"));
  } finally {
    erase();
  }
}

function targetsIn(report: string): string[] {
  for (const line of report.split("\n")) {
    const entry = v.safeParse(DeployedSchema, line);
    if (entry.success) return entry.output.targets;
  }
  // Wrangler exits with 0 when one of its questions is answered with no.
  throw new Error("Wrangler reported no deployment.");
}
