import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Server } from "../support/server.ts";

function newServer(env?: Record<string, string>) {
  const server = new Server(env, { npmStart: true });
  onTestFinished(() => server.close());
  return server;
}

test.each(["SIGTERM", "SIGINT"] as const)("%s to npm leaves no process behind", async (signal) => {
  const server = newServer();
  await server.start();
  const probeGroup = process.kill.bind(process, -server.pid, 0);
  expect((await fetch(server.url)).status).toBe(200);
  expect(probeGroup()).toBe(true);

  await server.stop(signal);

  expect(probeGroup).toThrow("ESRCH");
  await expect(fetch(server.url)).rejects.toThrow("fetch failed");
});

test("killing npm alone stops the server too", async () => {
  const server = newServer();
  await server.start();
  // This waits for every process that shares npm's output.
  await server.stop("SIGKILL");
  await expect(fetch(server.url)).rejects.toThrow("fetch failed");
});

test("the server that people run has no route for seeding its deals", async () => {
  const server = newServer();
  await server.start();
  await expect(server.seed(1)).rejects.toThrow("404");
});

test("local keys are readable by their owner alone, and are never printed", async () => {
  const server = newServer();
  await server.start();
  const file = join(server.dataDir, "keys.json");
  const keys = JSON.parse(readFileSync(file, "utf8"));
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(server.output).not.toContain(keys.TOKEN_SECRET);
  expect(server.output).not.toContain(keys.VAPID_PRIVATE_KEY);
});

test("damaged keys stop the server, and are not replaced", async () => {
  const server = newServer();
  const file = join(server.dataDir, "keys.json");
  writeFileSync(file, "{");
  await expect(server.start()).rejects.toThrow("keys.json is damaged");
  expect(readFileSync(file, "utf8")).toBe("{");
});

test("a port that is no number is refused before anything is written", async () => {
  const server = newServer({ PORT: "eighty" });
  await expect(server.start()).rejects.toThrow("PORT must be a number");
  expect(existsSync(join(server.dataDir, "keys.json"))).toBe(false);
});

test("a port or a data folder that is taken is refused with advice", async () => {
  const first = newServer();
  await first.start();
  const second = newServer({ PORT: new URL(first.url).port });
  await expect(second.start()).rejects.toThrow("Choose another with PORT");
  const third = newServer({ DATA_DIR: first.dataDir });
  await expect(third.start()).rejects.toThrow("Another server is using");
});
