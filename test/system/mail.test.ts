import { afterAll, expect, test } from "vitest";
import { Client } from "../support/api.ts";
import { MailService, newCertificate } from "../support/mail-service.ts";
import { Server } from "../support/server.ts";

const [trusted, untrusted] = [newCertificate(), newCertificate()];
afterAll(() => [trusted, untrusted].forEach(({ remove }) => remove()));
const LOGIN = { username: "me@example.org", password: "p/ss#word" };

/** A site and its mail server, which end with the test. */
async function site({ onTestFinished }, scheme, options, query = "") {
  const service = new MailService(options);
  await service.start();
  const login = Object.values(LOGIN).map(encodeURIComponent).join(":");
  const server = new Server({
    SMTP_URL: `${scheme}://${login}@localhost:${service.port}${query}`,
    MAIL_FROM: "Friday Fish <games@example.org>",
    NODE_EXTRA_CA_CERTS: trusted.file,
  });
  onTestFinished(() => server.close().then(() => service.close()));
  await server.start();
  async function asking(address, name = "Ana") {
    const person = await Client.signUp(server.url, name);
    await person.call("PUT", "/api/me/email", { address });
    return person;
  }
  return { server, service, asking };
}

const fateOf = async (person) =>
  (await person.call("GET", "/api/me/account")).email.unconfirmed.lastDelivery;

// Its wait for a silent server passes while the other tests run.
test.concurrent("over TLS, mail outlasts silence and refusals, and names stay text", async (context) => {
  const { server, service, asking } = await site(context, "smtps", {
    secure: true,
    ...trusted.pair,
  });
  service.script
    .set("silent@example.org", ["silence"])
    .set("later@example.org", ["451 Try later"])
    .set("relay@example.org", ["550 5.7.1 Relaying denied"])
    .set("gone@example.org", ["550 5.1.1 No such user gone@example.org"]);
  for (const name of ["silent", "later", "relay"]) await asking(`${name}@example.org`);
  const gone = await asking("gone@example.org");

  const ana = await asking("ana@example.org", "அனா");
  const { link } = await service.next("ana@example.org");
  expect((await fetch(link)).status).toBe(200);
  await ana.call("POST", "/api/me/email/confirm", { key: link.split("#key=")[1] });
  const name = "<b>x</b>\r\nBcc: eve@example.org";
  const ben = await Client.signUp(server.url, name);
  const { id } = await ana.create();
  const { waitingOn, legal } = await ben.join(id);
  if (waitingOn.includes(1)) await ben.move(id, legal[0]);

  const mail = await service.next("ana@example.org");
  expect(mail).toMatchObject({
    secure: true,
    recipients: ["ana@example.org"],
    from: { name: "Friday Fish", address: "games@example.org" },
    subject: "Your move in Fish Eat Fish",
    link: `${server.url}/g/${id}`,
  });
  expect(mail.text).toContain("Fish Eat Fish with <b>x</b> Bcc: eve@\u2060example.\u2060org\n");
  expect(mail.text).toContain("அனா");
  const headers = Object.fromEntries(mail.headers.map(({ key, value }) => [key, value]));
  expect(headers["content-type"]).toMatch(/^text\/plain/);
  expect(JSON.stringify(headers)).not.toContain("eve@");
  expect(headers["list-unsubscribe-post"]).toBe("List-Unsubscribe=One-Click");
  const body = new URLSearchParams(headers["list-unsubscribe-post"]);
  await fetch(headers["list-unsubscribe"].slice(1, -1), { method: "POST", body });
  expect((await ana.call("GET", "/api/me/account")).email.mode).toBe("off");

  for (const late of ["later", "relay", "silent"])
    await service.next(`${late}@example.org`, 60_000);
  expect(await fateOf(gone)).toMatchObject({ outcome: "gone", status: 550 });
  expect(service.mails).toEqual([]);
  expect(service.logins[0]).toEqual({ ...LOGIN, secure: true });
  expect(server.output).toContain("mail-not-sent");
  expect(server.output).not.toMatch(/@example|ss#word|ss%23word/);
});

test.concurrent.for([
  ["STARTTLS comes before the password", trusted.pair, "?requireTLS=true", true],
  ["a server on this machine needs no trusted certificate", untrusted.pair, "", false],
])("%s", async ([, options, query, secure], context) => {
  const { service, asking } = await site(context, "smtp", options, query);
  await asking("ana@example.org");
  expect((await service.next("ana@example.org")).secure).toBe(secure);
  expect(service.logins).toEqual([{ ...LOGIN, secure }]);
});

test.concurrent.for([
  ["has no STARTTLS", { disabledCommands: ["STARTTLS"] }],
  ["has a certificate that is not trusted", untrusted.pair],
])(
  "where TLS is required, a server that %s never sees the password",
  async ([, options], context) => {
    const { service, asking } = await site(context, "smtp", options, "?requireTLS=true");
    const ana = await asking("ana@example.org");
    await context.expect.poll(() => fateOf(ana)).toMatchObject({ outcome: "retry" });
    expect([service.logins, service.mails]).toEqual([[], []]);
  },
);
