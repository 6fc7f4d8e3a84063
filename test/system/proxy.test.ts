import { expect, test } from "vitest";
import { readSettings } from "../../scripts/server/settings.ts";
import { startGame } from "../support/play.ts";
import { useOwnSite } from "../support/site.ts";

const SITE = "https://play.example.org";
const { server, push, signUp } = useOwnSite({ PUBLIC_URL: `${SITE}/`, RATE_LIMITS: "on" });

/** As a proxy that keeps neither the host nor the scheme would pass it on. */
function post(path: string, body: object, headers: Record<string, string>) {
  return fetch(server.url + path, {
    method: "POST",
    headers: { "Content-Type": "application/json", Origin: SITE, ...headers },
    body: JSON.stringify(body),
  });
}

test("PUBLIC_URL is the origin of cookies, passkeys, previews and pushes", async () => {
  const signedUp = await post("/api/me", { name: "Chi" }, {});
  expect(signedUp.headers.get("Set-Cookie")).toContain("; Secure");
  expect((await post("/api/me", { name: "Chi" }, { Origin: server.url })).status).toBe(403);

  const [ana, ben] = [await signUp("Ana"), await signUp("Ben")];
  expect(JSON.stringify(await ana.call("POST", "/api/me/passkeys/options"))).toContain(
    '"play.example.org"',
  );
  const device = await push.subscribe(ana);
  const id = await startGame([ana, ben]);
  expect((await device.received(/./)).payload.notification.navigate).toBe(`${SITE}/g/${id}`);
  expect(await (await fetch(`${server.url}/g/${id}`)).text()).toContain(`content="${SITE}/`);
});

test("behind a proxy each address has its own rate, whatever its caller claims", async () => {
  const guess = async (address: string, claim: string) => {
    const headers = { "X-Forwarded-For": `${claim}, ${address}`, "CF-Connecting-IP": claim };
    const answer = await post("/api/sign-in/code", { code: "AAAA" }, headers);
    await answer.text();
    return answer.status;
  };
  // A count may start again once during the run.
  let status = 0;
  for (let n = 0; n <= 180 && status !== 429; n++)
    status = await guess("192.0.2.1", `198.51.100.${n}`);
  expect(status).toBe(429);
  expect(await guess("192.0.2.2", "192.0.2.1")).not.toBe(429);
});

test.each(["play.example.org", "ftp://example.org", "https://example.org/longline"])(
  "%s is refused as PUBLIC_URL",
  (PUBLIC_URL) => expect(() => readSettings({ PUBLIC_URL })).toThrow("PUBLIC_URL must be"),
);
