import { parseArgs } from "node:util";
import { buildStale } from "./build/stale.ts";
import { askContact, checkedContact } from "./deploy/contact.ts";
import { awaitHealth, healthWait, sitesAmong } from "./deploy/health.ts";
import { mailSecrets } from "./deploy/mail.ts";
import { askAtTerminal } from "./deploy/questions.ts";
import { missingKeys } from "./deploy/secrets.ts";
import { logInIfNeeded, secretNames, upload } from "./deploy/wrangler.ts";
import { fail } from "./launcher/run.js";

try {
  // There are no options, and one such as --dry-run must not be passed over.
  parseArgs({});
  const { PUSH_CONTACT, HEALTH_WAIT } = process.env;
  const contact = PUSH_CONTACT ? checkedContact(PUSH_CONTACT) : null;
  const wait = healthWait(HEALTH_WAIT);

  await buildStale();
  const atTerminal = process.stdin.isTTY && process.stdout.isTTY;
  if (atTerminal) await logInIfNeeded();

  const existing = await secretNames();
  const secrets = missingKeys(existing);
  if (!existing.includes("PUSH_CONTACT")) secrets.PUSH_CONTACT = contact ?? (await askContact());
  else if (contact) console.log("The Worker has a PUSH_CONTACT already, and keeps it.");
  const ask = atTerminal ? askAtTerminal : null;
  Object.assign(secrets, await mailSecrets(existing, process.env, ask));
  console.log(`New secrets: ${Object.keys(secrets).join(", ") || "none"}`);

  for (const site of sitesAmong(await upload(secrets))) {
    console.log(`Trying ${site}/api/health`);
    await awaitHealth(site, wait);
    console.log(`Longline is at ${site}`);
  }
} catch (error) {
  fail(error);
}
