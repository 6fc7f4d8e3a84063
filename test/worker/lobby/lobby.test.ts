import * as v from "valibot";
import { expect, test } from "vitest";
import { HomeSchema, SnapshotSchema } from "../../../shared/protocol/snapshot.ts";
import { call, client, signUp, stranger } from "../support/api.ts";
import { pass, SECOND, tableObject, useStoppedClock } from "../support/clock.ts";
import { newTable, storedIn } from "../support/tables.ts";

useStoppedClock();

test("a guest needs only a name, and gets a cookie that scripts cannot read", async () => {
  const { status, json, headers } = await call("POST", "/api/me", { body: { name: "  小魚  " } });
  expect([status, json.player.name]).toEqual([201, "小魚"]);
  expect(headers.get("Set-Cookie")).toMatch(/HttpOnly.*Secure.*SameSite=Lax/);
  const me = await call("GET", "/api/me", {
    headers: { Cookie: headers.get("Set-Cookie").split(";")[0] },
  });
  expect(v.parse(HomeSchema, me.json)).toEqual({ ...me.json, player: json.player, games: [] });
});

test("the cookie is renewed on use", async () => {
  const ana = await signUp("Ana");
  await pass(60 * SECOND, { id: "none", people: [] });
  const { headers } = await call("GET", "/api/me", {
    headers: { Cookie: `longline=${ana.token}` },
  });
  expect(headers.get("Set-Cookie")).toMatch(/Max-Age=34560000/);
  expect(headers.get("Set-Cookie")).not.toContain(ana.token);
});

test("a token that was altered signs nobody in", async () => {
  const [ana, ben] = [await signUp("Ana"), await signUp("Ben")];
  for (const token of [ana.token.replace(ana.id, ben.id), ana.token.slice(0, -1), "."]) {
    expect((await client(token).get("/api/me")).status).toBe(401);
  }
});

test("the creator has seat 0, and the game starts when the last seat fills", async () => {
  const { id, people } = await newTable(1, { seats: 3 });
  expect(await people[0].see(id)).toMatchObject({ status: "open", you: 0, legal: [], winners: [] });
  expect((await (await signUp("Ben")).act(id, "join", { seat: 2 })).json).toMatchObject({
    you: 2,
    status: "open",
  });
  const { json } = await (await signUp("Chi")).act(id, "join");
  expect(v.parse(SnapshotSchema, json)).toEqual({ ...json, you: 1, status: "playing" });
  expect((await (await signUp("Dev")).act(id, "join")).status).toBe(409);
});

test("joining twice keeps one seat", async () => {
  const { id, people } = await newTable(2, { seats: 3 });
  expect((await people[1].act(id, "join", { seat: 2 })).json).toMatchObject({
    you: 1,
    status: "open",
  });
});

test("a failed attempt to join does not block the right one after it", async () => {
  const { id } = await newTable(1, { seats: 2 });
  const ben = await signUp("Ben");
  expect((await ben.act("A".repeat(16), "join")).status).toBe(404);
  expect((await ben.act(id, "join", { seat: 0 })).code).toBe("seat-taken");
  expect((await ben.act(id, "join", { seat: 9 })).status).toBe(400);
  expect((await ben.act(id, "join")).json.you).toBe(1);
  expect((await ben.games()).map((game) => game.id)).toEqual([id]);
});

test("an unknown id stores nothing", async () => {
  const id = "B".repeat(16);
  const ana = await signUp("Ana");
  const answers = [
    await stranger.get(`/api/games/${id}`),
    await stranger.get(`/api/games/${id}/record`),
    await stranger.watch(id),
    await ana.send(id, "place a1", { seen: 0 }),
    await ana.act(id, "bots"),
  ];
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404]);
  expect(await storedIn(tableObject(id))).toEqual({});
});

test("only the host seats bots and starts, and only a full table starts", async () => {
  const {
    id,
    people: [ana, ben],
  } = await newTable(2, { seats: 3, autoStart: false });
  expect((await ben.act(id, "bots")).status).toBe(403);
  expect((await ana.act(id, "start")).code).toBe("not-full");
  expect((await ana.act(id, "bots", { level: "medium" })).json.status).toBe("open");
  expect((await ben.act(id, "start")).status).toBe(403);
  expect((await ana.act(id, "start")).json.status).toBe("playing");
});

test.each([
  [{ game: "chess", seats: 2 }, "unknown-game"],
  [{ game: "fish-eat-fish", seats: 6 }, "bad-seats"],
  [{ game: "fish-eat-fish", seats: "2" }, "malformed"],
  [{ game: "fish-eat-fish", seats: 2, options: { whales: 1 } }, "bad-options"],
  [{ game: "fish-eat-fish", seats: 2, options: { sharks: 3 } }, "bad-options"],
  [{ game: "fish-eat-fish", seats: 2, options: [] }, "bad-options"],
  [{ game: "fish-eat-fish", seats: 2, secondsPerMove: 9 }, "malformed"],
  ["{", "malformed"],
])("a new game asked for with %j is refused as %s", async (body, code) => {
  const ana = await signUp("Ana");
  expect(await ana.post("/api/games", body)).toMatchObject({ status: 400, code });
  expect(await ana.games()).toEqual([]);
});

test("an oversized body is refused", async () => {
  expect((await stranger.post("/api/me", { name: "x".repeat(40_000) })).status).toBe(413);
});

test("another site's page cannot use the cookie", async () => {
  const { id, people } = await newTable(1, { seats: 2 });
  const headers = { Cookie: `longline=${people[0].token}`, Origin: "https://elsewhere.test" };
  expect((await call("POST", `/api/games/${id}/bots`, { headers })).status).toBe(403);
  const upgrade = { ...headers, Upgrade: "websocket" };
  expect((await call("GET", `/api/games/${id}/live`, { headers: upgrade })).status).toBe(403);
});
