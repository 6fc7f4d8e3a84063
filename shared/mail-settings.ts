import { EMAIL_ADDRESS } from "./email-address.ts";

/** The operator's mail server. Its faults are worded for the operator, and never quote the address, which holds a password. */
export interface SmtpServer {
  readonly host: string;
  readonly port: number;
  /**
   * `implicit`: TLS from the first byte. `required`: STARTTLS or nothing. `offered`: STARTTLS if the
   * server has it. `optional`: the same, but a certificate that fails is no reason not to send.
   */
  readonly tls: "implicit" | "required" | "offered" | "optional";
  readonly login: { readonly user: string; readonly pass: string } | null;
}

export interface Sender {
  readonly name: string;
  readonly address: string;
}

const LOOPBACK = /^(localhost|127(\.(25[0-5]|2[0-4]\d|1?\d?\d)){3}|::1)$/;
const BAD_URL =
  "SMTP_URL must look like smtps://USER:PASSWORD@HOST or smtp://USER:PASSWORD@HOST:587, with any of / ? # % in the password percent-encoded.";

export function smtpServerAt(text: string): SmtpServer {
  const url = URL.parse(text.trim());
  if (!url?.hostname || !/^smtps?:$/.test(url.protocol) || url.pathname.length > 1 || url.hash)
    throw new Error(BAD_URL);
  const host = url.hostname.toLowerCase().replace(/^\[|\]$/g, "");
  const [user, pass] = [url.username, url.password].map(decoded);
  if (Boolean(user) !== Boolean(pass)) throw new Error(BAD_URL);
  const login = user ? { user, pass } : null;
  const port = Number(url.port) || (url.protocol === "smtps:" ? 465 : 587);
  const server = { host, port, login };
  if (url.protocol === "smtps:" || port === 465) return { ...server, tls: "implicit" };
  if (url.searchParams.get("requireTLS") === "true") return { ...server, tls: "required" };
  if (LOOPBACK.test(host)) return { ...server, tls: "optional" };
  return { ...server, tls: login ? "required" : "offered" };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new Error(BAD_URL);
  }
}

export function senderIn(text: string): Sender {
  const [, name = "", address = text.trim()] =
    /^"?([^"<>\p{Cc}]*)"? *<(.*)>$/u.exec(text.trim()) ?? [];
  if (EMAIL_ADDRESS.test(address)) return { name: name.trim() || "Longline", address };
  throw new Error("MAIL_FROM must be an address, alone or as in Longline <games@example.org>.");
}

/** Throws unless both settings will do, or neither is given. */
export function checkMailSettings(url: string | undefined, from: string | undefined): void {
  if (!url && !from) return;
  if (!url || !from)
    throw new Error("Mail needs both SMTP_URL and MAIL_FROM. Set both, or neither.");
  smtpServerAt(url);
  senderIn(from);
}
