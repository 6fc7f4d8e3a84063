#!/usr/bin/env node
// Answers the commands that `npm run deploy` gives wrangler, in wrangler's own words, and keeps
// the account in the JSON file that STAND_IN_ACCOUNT names. It uses no network.
import { appendFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";

const file = process.env.STAND_IN_ACCOUNT;
const account = JSON.parse(readFileSync(file, "utf8"));
const save = () => writeFileSync(file, JSON.stringify(account));
const text = { type: "string" };
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { format: text, assets: text, "secrets-file": text, json: { type: "boolean" } },
});

function fail(message) {
  console.error(
    `\x1b[31m✘ \x1b[41;31m[\x1b[41;97mERROR\x1b[41;31m]\x1b[0m \x1b[1m${message}\x1b[0m`,
  );
  process.exitCode = 1;
}

function whoami() {
  if (!account.loggedIn) return fail("Not logged in.");
  console.log(JSON.stringify({ loggedIn: true, accounts: account.accounts ?? [] }));
}

function list() {
  if (account.accounts?.length > 1 && !process.env.CLOUDFLARE_ACCOUNT_ID) {
    return fail(
      "More than one account available but unable to select one in non-interactive mode.",
    );
  }
  if (account.listError) return fail(account.listError);
  if (!account.secrets) {
    return fail(
      'Worker "longline" not found.\n\nIf this is a new Worker, run `wrangler deploy` first to create it.',
    );
  }
  const secrets = Object.keys(account.secrets).map((name) => ({ name, type: "secret_text" }));
  console.log(account.listOutput ?? JSON.stringify(secrets, null, "  "));
}

function deploy() {
  const path = values["secrets-file"];
  statSync(`${values.assets}/index.html`);
  if (path) account.secretsMode = statSync(path).mode & 0o777;
  if (account.upload === "fails") return fail("A request to the Cloudflare API failed.");
  if (account.upload === "hangs") {
    setTimeout(() => {}, 60_000);
    // The test interrupts at this word, so it waits until the account has been saved.
    return setImmediate(() => console.log("Uploading"));
  }
  const entry = { type: "deploy", version: 1, version_id: null };
  if (account.upload !== "declined") {
    account.secrets = { ...account.secrets, ...(path && JSON.parse(readFileSync(path, "utf8"))) };
    account.versions++;
    account.deployedTo = process.env.CLOUDFLARE_ACCOUNT_ID;
    Object.assign(entry, { version_id: `v${account.versions}`, targets: account.targets });
  }
  const lines = [{ type: "wrangler-session", version: 1 }, entry];
  for (const line of lines) {
    appendFileSync(process.env.WRANGLER_OUTPUT_FILE_PATH, `${JSON.stringify(line)}\n`);
  }
}

const COMMANDS = {
  "secret list": list,
  deploy,
  whoami,
  login: () => (account.loggedIn = true),
};

account.calls.push(process.argv.slice(2));
COMMANDS[positionals.join(" ")]();
save();
