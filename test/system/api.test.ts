import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.ts";
import { Client } from "../support/api.ts";
import { useOwnSite } from "../support/site.ts";

const { server, signUp } = useOwnSite();

function example(...args: string[]) {
  return promisify(execFile)(process.execPath, [join(ROOT, "examples/play.js"), ...args]);
}

test.each([
  ["fish-eat-fish", "3", /: card /],
  ["literature", "6", /: claim /],
])("the example client plays %s to its end", async (game, seats, move) => {
  const { stdout } = await example(server.url, game, seats);
  expect(stdout).toMatch(move);
  const [, id] = /\/g\/(\w+)/.exec(stdout);
  const { status, ending, moveCount, scores } = await new Client(server.url).look(id);
  expect([status, ending]).toEqual(["over", null]);
  expect(stdout).toContain(`Over after ${moveCount} moves. Scores: ${scores.join(", ")}`);
});

test("the example client passes a refusal on", async () => {
  await expect(example(server.url, "chess", "2")).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^unknown-game: Choose one of/),
  });
});

test("no route's answer to bad input, and no line of the log, holds a secret or a stack", async () => {
  const { paths } = await new Client(server.url).call("GET", "/api/openapi.json");
  let answers = "";
  let person = await signUp("Ana");
  const { id } = await person.create();
  for (const [path, methods] of Object.entries(paths)) {
    for (const method of Object.keys(methods)) {
      for (const target of new Set([path.replace("{id}", id), path.replace("{id}", "%E0%A4")])) {
        const body = method === "get" ? undefined : { seat: [], name: 7 };
        const response = await person.request(method.toUpperCase(), `${target}?since=x`, body);
        expect(response.status, `${method} ${target}`).toBeLessThan(500);
        answers += `${[...response.headers].join()}\n${await response.text()}\n`;
        if (method === "delete") person = await signUp("Ana");
      }
    }
  }
  const keys = JSON.parse(readFileSync(join(server.dataDir, "keys.json"), "utf8"));
  for (const text of [answers, server.output]) {
    expect(text).not.toContain(keys.TOKEN_SECRET);
    expect(text).not.toContain(keys.VAPID_PRIVATE_KEY);
    expect(text).not.toMatch(/\bat .*\.[jt]s:\d+/);
  }
  expect(server.output).not.toContain(id);
});
