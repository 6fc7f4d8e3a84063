import { expect, test } from "vitest";
import { mailSecrets } from "../../scripts/deploy/mail.ts";
import { readSettings } from "../../scripts/server/settings.ts";
import { senderIn, smtpServerAt } from "../../shared/mail-settings.ts";

const SETTINGS = {
  SMTP_URL: "smtps://ana:hunter2@mail.example.org",
  MAIL_FROM: "games@example.org",
};

test.each([
  ["smtps://a:b@mail.example.org", 465, "implicit"],
  ["smtp://a:b@mail.example.org:465", 465, "implicit"],
  ["smtp://a:b@mail.example.org", 587, "required"],
  ["smtp://a:b@mail.example.org?ignoreTLS=true&requireTLS=false", 587, "required"],
  ["smtp://a:b@127.0.0.1.example.org", 587, "required"],
  ["smtp://a:b@192.168.1.2:25", 25, "required"],
  ["smtp://relay.example.org:25", 25, "offered"],
  ["smtp://a:b@127.0.0.1:2525", 2525, "optional"],
  ["smtp://a:b@[::1]", 587, "optional"],
])("a password goes without TLS only to loopback: %s", (url, port, tls) => {
  expect(smtpServerAt(url)).toMatchObject({ port, tls });
});

test.each([
  "https://a:hunter2@example.org",
  "smtp://a:hunter2/@example.org",
  "smtp://a:hunter2%@example.org",
  "smtp://hunter2@example.org",
])("%s is refused without being quoted", (url) =>
  expect(() => smtpServerAt(url)).toThrow(/^SMTP_URL must(?!.*hunter2)/),
);

test("a sender is one address, with or without a name", () => {
  expect(senderIn('"Friday Fish" <a@example.org>')).toEqual({
    name: "Friday Fish",
    address: "a@example.org",
  });
  expect(senderIn("a@example.org").name).toBe("Longline");
  expect(() => senderIn("A\r\nBcc: b@example.org <a@example.org>")).toThrow("MAIL_FROM");
});

test("a local server takes both settings or neither", () => {
  expect(readSettings(SETTINGS).vars).toEqual(SETTINGS);
  expect(() => readSettings({ SMTP_URL: SETTINGS.SMTP_URL })).toThrow("both");
});

test("a deployment takes the settings from the environment, and replaces none", async () => {
  expect(await mailSecrets([], SETTINGS, null)).toEqual(SETTINGS);
  expect(await mailSecrets(["MAIL_FROM"], SETTINGS, null)).toEqual({ SMTP_URL: SETTINGS.SMTP_URL });
  expect(await mailSecrets(Object.keys(SETTINGS), SETTINGS, null)).toEqual({});
  expect(await mailSecrets([], {}, null)).toEqual({});
});

test("a deployment asks until the settings will do on Cloudflare, and Enter goes without", async () => {
  const typed = [
    "smtp://a:b@mail.example.org:25",
    "smtp://localhost",
    SETTINGS.SMTP_URL,
    "me",
    SETTINGS.MAIL_FROM,
  ];
  const hidden = [];
  const ask = async (_, secret) => hidden.push(secret) && typed.shift();
  expect(await mailSecrets([], {}, ask)).toEqual(SETTINGS);
  expect(hidden).toEqual([true, true, true, false, false]);
  expect(await mailSecrets([], {}, async () => "")).toEqual({});
});
