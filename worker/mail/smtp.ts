import { senderIn, smtpServerAt } from "../../shared/mail-settings.ts";
import type { Delivery } from "../../shared/protocol/account.ts";
import type { Env } from "../env.ts";
import { logFailure } from "../log.ts";
import type { SmtpFailure } from "./conversation.ts";
import type { Letter } from "./letters.ts";

export function sendsMail({ SMTP_URL, MAIL_FROM }: Env): boolean {
  return Boolean(SMTP_URL && MAIL_FROM);
}

/** Tries once, and never throws. `status` is the SMTP reply's code. */
export async function sendMail(letter: Letter, { SMTP_URL, MAIL_FROM }: Env): Promise<Delivery> {
  if (!SMTP_URL || !MAIL_FROM) return { at: Date.now(), outcome: "refused", status: null };
  try {
    // Imported here, so that no other request pays for starting nodemailer.
    const { converse } = await import("./conversation.ts");
    const failure = await converse(smtpServerAt(SMTP_URL), senderIn(MAIL_FROM), letter);
    if (!failure) return { at: Date.now(), outcome: "delivered", status: 250 };
    logFailure("mail-not-sent", failure);
    return { at: Date.now(), outcome: outcomeOf(failure), status: failure.responseCode ?? null };
  } catch (error) {
    logFailure("mail-not-sent", error);
    return { at: Date.now(), outcome: "retry", status: null };
  }
}

/** A wrong password, a refused sender or a spent quota is the operator's to mend, so the mail waits. */
function outcomeOf({ command, response = "", responseCode = 0 }: SmtpFailure): Delivery["outcome"] {
  if (responseCode < 500) return "retry";
  const noSuchMailbox = /^55[013](?![ -]5\.[3-7]\.)/.test(response);
  if (command === "RCPT TO" && noSuchMailbox) return "gone";
  return command === "DATA" && !/^\d+[ -]5\.4\./.test(response) ? "refused" : "retry";
}
