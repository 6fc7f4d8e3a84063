import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { expect, test, vi } from "vitest";
import { networkOf } from "../../worker/http/rates.ts";
import { call, connect, signUp, SITE, stranger } from "./support/api.ts";
import { DAY, pass, playerObject, tableObject, useStoppedClock } from "./support/clock.ts";
import { newTable, storedIn } from "./support/tables.ts";

useStoppedClock();

test.each([
  ["203.0.113.9", "203.0.113.9"],
  ["2001:db8:1:2:3:4:5:6", "2001:db8:1:2"],
  ["2001:db8::7", "2001:db8:0:0"],
  ["2001::2:3:4:5:6", "2001:0:0:2"],
])("%s is counted as %s", (address, network) => expect(networkOf(address)).toBe(network));

test("spectators fill their own places, and never a player's", async () => {
  const { id, people } = await newTable();
  for (let n = 0; n < 200; n++) await stranger.watch(id);
  expect((await stranger.watch(id)).status).toBe(429);
  const own = [];
  for (let n = 0; n < 21; n++) own.push(await people[0].watch(id));
  await own[0].until(() => own[0].closed === 4429);
  expect([own[1].closed, own[20].scene.you]).toEqual([null, 0]);
});

test("a player's list has only so many sockets", async () => {
  const { token } = await signUp("Ana");
  const sockets = [];
  for (let n = 0; n < 21; n++)
    sockets.push(await connect("/api/me/live", token, { greeted: false }));
  await Promise.any(sockets.map((socket) => socket.until(() => socket.closed === 4429)));
  expect(sockets.filter(({ closed }) => closed === null)).toHaveLength(20);
});

test("the thousandth unfinished game is the last", async () => {
  const ana = await signUp("Ana");
  await runInDurableObject(playerObject(ana.id), (_, { storage }) => {
    for (let n = 0; n < 999; n++)
      storage.sql.exec("INSERT INTO games VALUES (1, ?, '{}')", String(n));
  });
  const create = () => ana.post("/api/games", { game: "literature", seats: 6 });
  expect([(await create()).status, (await create()).code]).toEqual([201, "too-many-games"]);
});

test("an idle game ends after a year, and goes with the last of its people a year later", async () => {
  const table = await newTable(2, { secondsPerMove: null });
  const [ana, ben] = table.people;
  await pass(364 * DAY, table);
  expect((await stranger.see(table.id)).status).toBe("playing");
  await pass(DAY, table);
  expect(await ben.see(table.id)).toMatchObject({
    status: "over",
    ending: { reason: "abandoned" },
  });
  await pass(366 * DAY, table);
  expect((await ana.get("/api/me")).status).toBe(401);
  expect((await stranger.see(table.id)).seats).toMatchObject([
    { name: "Former player" },
    { name: "Ben" },
  ]);
  await pass(380 * DAY, table);
  for (const stub of [tableObject(table.id), playerObject(ana.id), playerObject(ben.id)])
    expect(await storedIn(stub)).toEqual({});
});

test("a failure's answer and log hold no stack or id, and every answer has the safety headers", async () => {
  const ana = await signUp("Ana");
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  await runInDurableObject(
    playerObject(ana.id),
    (_, { storage }) => void storage.sql.exec("DROP TABLE games"),
  );
  const failure = await ana.get("/api/me");
  const lines = logged.mock.calls.flat().join();
  logged.mockRestore();
  expect([failure.status, lines]).toEqual([500, expect.stringContaining("request-failed")]);
  for (const text of [failure.text, lines]) expect(text).not.toMatch(new RegExp(`\\.ts|${ana.id}`));
  for (const { headers } of [
    failure,
    await call("GET", "/api/push-key"),
    await call("GET", "/api/none"),
  ]) {
    expect(headers.get("Content-Security-Policy")).toContain("default-src 'none'");
    expect([headers.get("X-Content-Type-Options"), headers.get("Cache-Control")]).toEqual([
      "nosniff",
      "no-store",
    ]);
  }
});

test("another site's page can neither use the cookie nor open a socket with it", async () => {
  const { id, people } = await newTable();
  const Cookie = `longline=${people[0].token}`;
  for (const Origin of ["https://other.test", "https://sub.longline.test", "null"]) {
    const post = await call("POST", `/api/games/${id}/resign`, { headers: { Cookie, Origin } });
    const upgrade = await call("GET", `/api/games/${id}/live`, {
      headers: { Cookie, Origin, Upgrade: "websocket" },
    });
    expect([post.code, upgrade.code]).toEqual(["foreign-origin", "foreign-origin"]);
  }
  const own = await call("POST", `/api/games/${id}/resign`, { headers: { Cookie, Origin: SITE } });
  expect(own.json.status).toBe("over");
});

test("the 2,000th move ends a game on the score", async () => {
  const table = await newTable();
  await runInDurableObject(tableObject(table.id), (_, { storage }) => {
    storage.sql.exec("UPDATE document SET json = json_set(json, '$.play.moveCount', 1998)");
  });
  await evictDurableObject(tableObject(table.id));
  expect((await table.step()).status).toBe("playing");
  expect(await table.step()).toMatchObject({
    status: "over",
    ending: { reason: "move-limit" },
    winners: [0, 1],
  });
});

test("JSON nested thousands deep is refused, even where a game's own schema reads it", async () => {
  const { id, people } = await newTable();
  const deep = "[".repeat(4000) + "]".repeat(4000);
  const plan = await people[0].act(id, "plan", `{"plan": ${deep}}`);
  const game = await people[0].post(
    "/api/games",
    `{"game": "literature", "seats": 6, "options": ${deep}}`,
  );
  expect([plan.code, game.code]).toEqual(["malformed", "malformed"]);
});
