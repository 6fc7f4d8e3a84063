import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { removeEmptyObjects } from "../../scripts/server/empty-objects.ts";
import { Client } from "../support/api.ts";
import { Server } from "../support/server.ts";

async function started() {
  const server = new Server({}, { npmStart: true });
  onTestFinished(() => server.close());
  await server.start();
  return { server, ana: await Client.signUp(server.url, "Ana") };
}

/** The objects of one class that have any file. */
function stored({ dataDir }: Server, kind: string) {
  const files = globSync("*.sqlite*", { cwd: join(dataDir, `state/do/longline-${kind}`) });
  return new Set(files.flatMap((file) => /^[\da-f]{64}/.exec(file) ?? [])).size;
}

test("an unknown game is refused as ever, and makes no file", async () => {
  const { server, ana } = await started();
  const path = "/api/games/NoSuchGame012345";
  const answers = [
    await ana.request("GET", path),
    await ana.request("GET", `${path}/past`),
    await ana.request("POST", `${path}/chat`, { text: "Hello?" }),
    await new Client(server.url).request("POST", `${path}/join`, {}),
    await new Client(server.url).request("GET", "/g/NoSuchGame012345"),
  ];
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 401, 200]);
  expect(stored(server, "Table")).toBe(0);
});

test("an unknown club makes no file, and a real one outlasts a restart", async () => {
  const { server, ana } = await started();
  const stranger = new Client(server.url);
  const unknown = ["/api/clubs", "/c"].map((path) =>
    stranger.request("GET", `${path}/NoSuchClub012345`),
  );
  expect((await Promise.all(unknown)).map(({ status }) => status)).toEqual([404, 200]);
  expect(stored(server, "Club")).toBe(0);

  const { id } = await ana.call("POST", "/api/clubs", {
    name: "Shoal",
    game: "literature",
    seats: 6,
  });
  await server.kill();
  await server.start();
  expect((await new Client(server.url).request("GET", `/api/clubs/${id}`)).status).toBe(200);
});

test.each(["stop", "kill"] as const)(
  "after a %s and a start, only objects that hold data have files",
  async (end) => {
    const { server, ana } = await started();
    const [kept, erased] = [await ana.create(), await ana.create()];
    await ana.call("POST", `/api/games/${erased.id}/cancel`);
    const guess = await ana.request("POST", "/api/sign-in/code", { code: "ABCD-EFGH" });
    expect(guess.ok).toBe(false);
    expect([stored(server, "Table"), stored(server, "Pairing")]).toEqual([2, 1]);

    await server[end]();
    await server.start();

    expect(["Table", "Pairing", "Player"].map((kind) => stored(server, kind))).toEqual([1, 0, 1]);
    expect(await ana.look(kept.id)).toEqual(kept);
  },
);

test("a file that cannot be read is left as it is", async () => {
  const { server } = await started();
  const file = join(server.dataDir, `state/do/longline-Table/${"0".repeat(64)}.sqlite`);
  writeFileSync(file, "This is no database.");
  await server.stop();
  await server.start();
  expect(readFileSync(file, "utf8")).toBe("This is no database.");
});

test("an empty file that workerd has open is left until the server stops", async () => {
  const { server, ana } = await started();
  const { id } = await ana.create();
  await ana.call("POST", `/api/games/${id}/cancel`);
  removeEmptyObjects(join(server.dataDir, "state/do"));
  expect(stored(server, "Table")).toBe(1);
  await server.stop();
  expect(stored(server, "Table")).toBe(0);
});
