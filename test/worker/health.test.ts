import { env } from "cloudflare:workers";
import { afterEach, expect, test, vi } from "vitest";
import { SECRET_NAMES } from "../../shared/secrets.ts";
import { app } from "../../worker/app.ts";
import { logFailure } from "../../worker/log.ts";
import { SITE, stranger } from "./support/api.ts";
import { tableObject } from "./support/clock.ts";
import { newTable, storedIn } from "./support/tables.ts";

afterEach(() => void vi.restoreAllMocks());

async function askWith(changes, path, init) {
  const response = await app.fetch(new Request(SITE + path, init), { ...env, ...changes });
  return { status: response.status, headers: response.headers, ...(await response.json()) };
}

function captureLog() {
  const { mock } = vi.spyOn(console, "error").mockImplementation(() => {});
  return () => mock.calls.map(([line]) => JSON.parse(line));
}

function failingTables(error) {
  const fail = () => Promise.reject(error);
  return { TABLE: { getByName: () => ({ preview: fail, snapshot: fail }) } };
}

test("a sound deployment is healthy, and asking stores nothing", async () => {
  expect(await stranger.get("/api/health")).toMatchObject({ status: 200, json: { status: "ok" } });
  expect(await storedIn(tableObject("health"))).toEqual({});
});

test.each(SECRET_NAMES)("without %s, every API route says so and does nothing", async (name) => {
  const routes = app.routes.filter(({ path }) => /^\/api\/[^*]+$/.test(path));
  expect(routes.length).toBeGreaterThan(50);
  for (const { method, path } of routes) {
    const { status, headers, error } = await askWith({ [name]: undefined }, path, { method });
    expect([status, error.code], path).toEqual([503, "not-configured"]);
    expect(SECRET_NAMES.filter((one) => error.message.includes(one))).toEqual([name]);
    expect(headers.get("Cache-Control")).toBe("no-store");
  }
});

test("a blank secret is a missing one", async () => {
  const { error } = await askWith({ TOKEN_SECRET: "", PUSH_CONTACT: " \n" }, "/api/health");
  expect(error.message).toContain("lacks TOKEN_SECRET, PUSH_CONTACT.");
});

test.each([
  ["is no key", "not a key"],
  ["belongs to another pair", `${"B".repeat(42)}A`],
])("a private push key that %s is unhealthy", async (_, key) => {
  const { status, error } = await askWith({ VAPID_PRIVATE_KEY: key }, "/api/health");
  expect([status, error.code]).toEqual([503, "not-configured"]);
  expect(error.message).not.toContain(key);
});

test("objects that do not answer are unhealthy", async () => {
  captureLog();
  const { status } = await askWith(failingTables(new Error("Overloaded")), "/api/health");
  expect(status).toBe(500);
});

test("a failure is logged by its route's pattern, and the answer tells nothing of it", async () => {
  const { id, people } = await newTable();
  const lines = captureLog();
  const error = new TypeError(`Lost ${id} for ${people[0].token} under ${env.TOKEN_SECRET}`);
  const answer = await askWith(failingTables(error), `/api/games/${id}?since=1`);
  expect(answer.error).toEqual({
    code: "internal",
    message: "Something went wrong on our side. Try again.",
  });
  expect(lines()).toEqual([
    {
      level: "error",
      event: "request-failed",
      route: "GET /api/games/:id",
      cause: "TypeError: Lost … for … under …",
    },
  ]);
});

test.each([
  ["Fetch API cannot load: https://push.test/a/b", "Fetch API cannot load: …"],
  ["Refused mailto:ana@mail.test today", "Refused … today"],
  ["No route to 192.0.2.7 or 2001:db8::7", "No route to … or …"],
  [
    `Unexpected token 'A', "{"name":Ana}" is not valid JSON`,
    "Unexpected token …, … is not valid JSON",
  ],
  ['Cut short at "Ana and Be', "Cut short at …"],
  ["Key -k7Qm2Xw_d9Lp4Rt8Zs- is bad", "Key … is bad"],
  ["Broken\n    at move (table.ts:1:1)", "Broken"],
  ["failed: SQLITE_CONSTRAINT_PRIMARYKEY", "failed: SQLITE_CONSTRAINT_PRIMARYKEY"],
  ["Durable Object's storage is overloaded.", "Durable Object's storage is overloaded."],
])("the log writes %j as %j", (message, written) => {
  const lines = captureLog();
  logFailure("failed", new Error(message));
  expect(lines()).toEqual([{ level: "error", event: "failed", cause: `Error: ${written}` }]);
});
