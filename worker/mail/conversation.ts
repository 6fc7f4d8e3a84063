import * as net from "node:net";
import * as tls from "node:tls";
import MailComposer from "nodemailer/lib/mail-composer";
import SMTPConnection from "nodemailer/lib/smtp-connection";
import type { Sender, SmtpServer } from "../../shared/mail-settings.ts";
import type { Letter } from "./letters.ts";

/** For the whole conversation, since a server that trickles its answers is never idle. */
const PATIENCE = 15_000;

/** What nodemailer's errors carry. */
export interface SmtpFailure extends Error {
  readonly command?: string;
  readonly response?: string;
  readonly responseCode?: number;
}

/** Hands one letter to the server, and gives what went wrong, if anything. */
export async function converse(
  server: SmtpServer,
  from: Sender,
  letter: Letter,
): Promise<SmtpFailure | null> {
  const first = await attempt(server, from, letter, false);
  // A server on this machine seldom has a certificate that anyone trusts.
  const plain = first.inHandshake && server.tls === "optional";
  return (plain ? await attempt(server, from, letter, true) : first).failure;
}

async function attempt(
  server: SmtpServer,
  from: Sender,
  letter: Letter,
  ignoreTLS: boolean,
): Promise<{ failure: SmtpFailure | null; inHandshake: boolean }> {
  const { host, port, login } = server;
  const message = await composed(from, letter);
  const secure = server.tls === "implicit";
  const { promise, resolve: end } = Promise.withResolvers<SmtpFailure | null>();
  const timer = setTimeout(
    () => end(new Error("The mail server did not answer in time.")),
    PATIENCE,
  );

  // Left to itself, nodemailer connects by IP address, which a certificate does not name.
  const socket = (secure ? tls : net).connect({ host, port }, () =>
    smtp.connect((error) => {
      if (error) end(error);
      else if (login) smtp.login(login, (refusal) => (refusal ? end(refusal) : send()));
      else send();
    }),
  );
  const smtp = new SMTPConnection({
    connection: socket,
    host,
    port,
    secure,
    secured: secure,
    requireTLS: server.tls === "required",
    ignoreTLS,
    name: from.address.split("@")[1],
    // A timer left running keeps the object awake.
    socketCloseTimeout: 0,
  });
  function send(): void {
    smtp.send({ from: from.address, to: letter.to }, message, (error) => end(error ?? null));
  }
  socket.on("error", end);
  smtp.on("error", end);

  const failure = await promise;
  const inHandshake = smtp.upgrading === true;
  clearTimeout(timer);
  if (!failure) smtp.quit();
  smtp.close();
  socket.destroy();
  return { failure, inHandshake };
}

async function composed(from: Sender, letter: Letter): Promise<string> {
  const { to, subject, text, language, unsubscribe } = letter;
  const headers = {
    "Auto-Submitted": "auto-generated",
    "Content-Language": language,
    ...(unsubscribe && {
      "List-Unsubscribe": { prepared: true, value: `<${unsubscribe}>` },
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }),
  };
  const mail = new MailComposer({ from, to: { name: "", address: to }, subject, text, headers });
  return String(await mail.compile().build());
}
