import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { vi } from "vitest";

/** A certificate for loopback. A server trusts it if `NODE_EXTRA_CA_CERTS` names its `file`. */
export function newCertificate() {
  const folder = mkdtempSync(join(tmpdir(), "longline-certificate-"));
  const [file, keyFile] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=localhost -addext subjectAltName=DNS:localhost";
  execFileSync("openssl", [...request.split(" "), "-out", file, "-keyout", keyFile], {
    stdio: "pipe",
  });
  const remove = () => rmSync(folder, { recursive: true });
  return { file, remove, pair: { cert: readFileSync(file), key: readFileSync(keyFile) } };
}

/** A real SMTP server on loopback. */
export class MailService {
  port = 0;
  readonly mails = [];
  readonly logins = [];
  /** What each recipient's next tries get: a reply such as "451 Later", or "silence". */
  readonly script = new Map<string, string[]>();
  readonly #server: SMTPServer;

  constructor(options: object = {}) {
    this.#server = new SMTPServer({
      logger: false,
      disableReverseLookup: true,
      allowInsecureAuth: true,
      closeTimeout: 1,
      ...options,
      onAuth: ({ username, password }, { secure }, done) => {
        this.logins.push({ username, password, secure });
        done(null, { user: username });
      },
      onRcptTo: ({ address }, _, done) => {
        const reply = this.script.get(address)?.shift();
        if (!reply) done();
        else if (reply !== "silence")
          done(Object.assign(new Error(reply.slice(4)), { responseCode: Number.parseInt(reply) }));
      },
      onData: async (stream, { envelope, secure }, done) => {
        const mail = await PostalMime.parse(await buffer(stream));
        this.mails.push({
          ...mail,
          secure,
          recipients: envelope.rcptTo.map(({ address }) => address),
        });
        done();
      },
    });
    // A client that distrusts the certificate hangs up.
    this.#server.on("error", () => {});
  }

  async start() {
    const listener = this.#server.listen(0, "127.0.0.1");
    await once(listener, "listening");
    this.port = listener.address().port;
  }

  /** Takes the oldest mail for `address`, once there is one. */
  async next(address: string, timeout = 20_000) {
    const index = () => this.mails.findIndex(({ recipients }) => recipients.includes(address));
    await vi.waitUntil(() => index() >= 0, { timeout });
    const [mail] = this.mails.splice(index(), 1);
    return { ...mail, link: /http\S+/.exec(mail.text)[0] };
  }

  close() {
    this.#server.close();
  }
}
