import { checkMailSettings, senderIn, smtpServerAt } from "../../shared/mail-settings.ts";
import type { Ask } from "./questions.ts";

/** Both are secrets: one holds a password, and a deployment would remove the other as a variable. */
export type MailSecrets = Partial<Record<"SMTP_URL" | "MAIL_FROM", string>>;

const OFFER =
  "Longline can mail turns to players whom push cannot reach, through any provider's SMTP server.";

/**
 * The mail settings that the Worker lacks: from the environment, or else asked for.
 * `ask` is `null` without a terminal.
 */
export async function mailSecrets(
  existing: readonly string[],
  { SMTP_URL, MAIL_FROM }: NodeJS.ProcessEnv,
  ask: Ask | null,
): Promise<MailSecrets> {
  const [hasUrl, hasFrom] = ["SMTP_URL", "MAIL_FROM"].map((name) => existing.includes(name));
  if (hasUrl && hasFrom) {
    if (SMTP_URL || MAIL_FROM) console.log("The Worker has mail settings already, and keeps them.");
    return {};
  }
  if (SMTP_URL && hasFrom) return { SMTP_URL: checkedUrl(SMTP_URL) };
  if (MAIL_FROM && hasUrl) return { MAIL_FROM: checkedSender(MAIL_FROM) };
  if (SMTP_URL || MAIL_FROM) {
    checkMailSettings(SMTP_URL, MAIL_FROM);
    return { SMTP_URL: checkedUrl(SMTP_URL ?? ""), MAIL_FROM };
  }
  if (!ask) {
    console.log("Email is off. To turn it on, deploy with SMTP_URL and MAIL_FROM set.");
    return {};
  }
  console.log(`${OFFER} Press Enter to go without.`);
  const secrets: MailSecrets = {};
  const questions = [
    ["SMTP_URL", "as smtps://USER:PASSWORD@HOST; it is not shown", checkedUrl],
    ["MAIL_FROM", "the address that mail comes from", checkedSender],
  ] as const;
  for (const [name, hint, check] of questions.filter(([one]) => !existing.includes(one))) {
    const answer = await askUntilGood(() => ask(`${name} (${hint}): `, name === "SMTP_URL"), check);
    if (!answer) return {};
    secrets[name] = answer;
  }
  return secrets;
}

function checkedUrl(url: string): string {
  const { port, tls } = smtpServerAt(url);
  if (port === 25) throw new Error("Cloudflare blocks port 25. Give SMTP_URL port 465 or 587.");
  if (tls === "optional")
    throw new Error("SMTP_URL names this machine, which Cloudflare cannot reach.");
  return url;
}

function checkedSender(sender: string): string {
  senderIn(sender);
  return sender;
}

async function askUntilGood(
  ask: () => Promise<string>,
  check: (answer: string) => string,
): Promise<string> {
  for (;;) {
    const answer = (await ask()).trim();
    try {
      return answer && check(answer);
    } catch (error) {
      console.log(error instanceof Error ? error.message : error);
    }
  }
}
