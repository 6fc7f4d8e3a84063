import { expect, test } from "vitest";
import { contactFault } from "../../scripts/deploy/contact.ts";
import { sitesAmong } from "../../scripts/deploy/health.ts";

test.each([
  "mailto:ana@longline-games.org",
  "mailto:ana.o'neil+push@mail.myexample.com",
  "https://longline-games.org",
  "https://social.longline-games.org/@ana",
])("%s will do as a contact", (contact) => {
  expect(contactFault(contact)).toBeNull();
});

test.each([
  "",
  "ana@longline-games.org",
  "mailto: ana@longline-games.org",
  "mailto:<ana@longline-games.org>",
  "mailto:ana@longline-games.org\n",
  "mailto:ana@longline-games.org?subject=push",
  "mailto:ana@longline-games.org,ben@longline-games.org",
  "mailto:ana@gmail",
  "mailto:ana@localhost",
  "mailto:longline@example.com",
  "mailto:ana@mail.EXAMPLE.org",
  "mailto:ana@site.example",
  "mailto:ana@laptop.local",
  "http://longline-games.org",
  "https://localhost:8787",
  "https://app.localhost",
  "https://127.0.0.1",
  "https://[::1]",
  "https://ana:password@longline-games.org",
])("%j will not do as a contact", (contact) => {
  expect(contactFault(contact)).toEqual(expect.any(String));
});

test("sites are picked out of wrangler's targets", () => {
  const targets = [
    "https://longline.ana.workers.dev",
    "a.test (custom domain)",
    "b.test (custom domain - zone name: b.test) [production: enabled]",
    "c.test/* (zone name: c.test)",
    "*.d.test/*",
    "e.test/games/*",
    "schedule: 0 * * * *",
  ];
  expect(sitesAmong(targets)).toEqual([
    "https://longline.ana.workers.dev",
    "https://a.test",
    "https://b.test",
    "https://c.test",
  ]);
  expect(() => sitesAmong([])).toThrow("no address to try");
});
