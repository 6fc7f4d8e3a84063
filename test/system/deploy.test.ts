import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { SECRET_NAMES } from "../../shared/secrets.ts";
import { newAccount } from "../support/deployment.ts";
import { useSite } from "../support/site.ts";

const { server } = useSite();
const PUSH_CONTACT = "mailto:ana@longline-games.org";
const ALL = Object.fromEntries(SECRET_NAMES.map((name) => [name, `old ${name}`]));
const accounts = [
  { id: "a1", name: "Home" },
  { id: "b2", name: "Club" },
];
const SEVERAL = { loggedIn: true, accounts };
const account = (state = {}) => newAccount({ targets: [server.url], ...state });

/** A site that gives these answers in turn. */
async function siteAnswering(...answers) {
  const site = createServer((_, response) => {
    const [status, body] = answers.shift();
    response.writeHead(status, { Connection: "close" }).end(JSON.stringify(body));
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void site.close());
  return `http://127.0.0.1:${site.address().port}`;
}

test("the first deployment makes every secret and shows none, and the next keeps them", async () => {
  const { deploy } = account();
  const first = await deploy({ env: { PUSH_CONTACT } });
  expect(first, first.output).toMatchObject({ status: 0, secretsMode: 0o600, leftovers: [] });
  expect(first.output).toContain(`Longline is at ${server.url}`);
  expect(first.secrets).toEqual({
    TOKEN_SECRET: expect.stringMatching(/^[\w-]{43}$/),
    VAPID_PUBLIC_KEY: expect.stringMatching(/^B[\w-]{86}$/),
    VAPID_PRIVATE_KEY: expect.stringMatching(/^[\w-]{43}$/),
    PUSH_CONTACT,
  });
  for (const value of Object.values(first.secrets)) {
    expect(first.output + first.calls.join()).not.toContain(value);
  }

  const second = await deploy({ env: { PUSH_CONTACT: "mailto:ben@longline-games.org" } });
  expect(second).toMatchObject({ status: 0, versions: 2, secrets: first.secrets });
  expect(second.output).toContain("has a PUSH_CONTACT already");
});

test("only the missing secret is made", async () => {
  const { TOKEN_SECRET: _, ...rest } = ALL;
  const { status, secrets } = await account({ secrets: rest }).deploy();
  expect(status).toBe(0);
  expect(secrets).toEqual({ ...rest, TOKEN_SECRET: expect.stringMatching(/^[\w-]{43}$/) });
});

test("the contact address is asked for until it will do", async () => {
  const typed = "ana@localhost\n\n ana@longline-games.org \n";
  const { status, output, secrets } = await account().deploy({ typed });
  expect([status, secrets.PUSH_CONTACT]).toEqual([0, PUSH_CONTACT]);
  expect(output).toContain('Nobody can reach you at "localhost"');
});

test("an operator with several accounts picks one", async () => {
  const { deploy } = account({ ...SEVERAL, secrets: ALL });
  const { status, output, deployedTo } = await deploy({ typed: "\n3\n2\n" });
  expect(output).toContain("2. Club (b2)");
  expect([status, deployedTo]).toEqual([0, "b2"]);
});

test.each([
  ["no account is picked", SEVERAL, {}, "Set CLOUDFLARE_ACCOUNT_ID"],
  ["the list is refused", { listError: "Authentication error [code: 10000]" }, {}, "code: 10000"],
  ["something else is not found", { listError: "Account not found." }, {}, "not be listed"],
  ["the list is empty text", { listOutput: "" }, {}, "not be listed"],
  ["the list has another shape", { listOutput: '[{"key": "A"}]' }, {}, "not be listed"],
  ["a public key is alone", { secrets: { VAPID_PUBLIC_KEY: "a" } }, {}, "not VAPID_PRIVATE_KEY"],
  ["a private key is alone", { secrets: { VAPID_PRIVATE_KEY: "a" } }, {}, "not VAPID_PUBLIC_KEY"],
  ["no contact is given", { secrets: {} }, {}, "Set PUSH_CONTACT"],
  ["the contact is bad", {}, { env: { PUSH_CONTACT: "mailto:a@example.com" } }, "will not do"],
  ["an option is given", {}, { args: ["--dry-run"] }, "Unknown option '--dry-run'"],
  ["the wait is no number", {}, { env: { HEALTH_WAIT: "soon" } }, "HEALTH_WAIT must be"],
])("nothing is deployed when %s", async (_, state, options, words) => {
  const { status, output, calls } = await account({ secrets: ALL, ...state }).deploy(options);
  expect(output).toContain(words);
  expect(status).toBe(1);
  expect(calls.flat()).not.toContain("deploy");
});

test.each([
  ["fails", 1, "could not deploy"],
  ["declined", 1, "reported no deployment"],
  ["hangs", 130, "Uploading"],
])("an upload that ends badly (%s) leaves no secret on disk", async (upload, status, words) => {
  const result = await account({ upload }).deploy({ env: { PUSH_CONTACT }, stopAt: "Uploading" });
  expect(result).toMatchObject({ status, leftovers: [], output: expect.stringContaining(words) });
});

test.each([
  [
    [503, { error: { code: "not-configured", message: "It lacks a key." } }],
    "503. It lacks a key.",
  ],
  [[200, "A parked domain"], "200. The answer is not Longline's."],
])("a site that answers %j fails the command", async (answer, words) => {
  const targets = [await siteAnswering(answer)];
  const { status, output } = await account({ secrets: ALL, targets }).deploy();
  expect(output).toContain(`Deployed, but ${targets[0]}/api/health answers ${words}`);
  expect(status).toBe(1);
});

test("a new address is given time to come up", async () => {
  const targets = [await siteAnswering([404, ""], [200, { status: "ok" }])];
  const { status } = await account({ secrets: ALL, targets }).deploy({
    env: { HEALTH_WAIT: "60" },
  });
  expect(status).toBe(0);
});
