import { expect, test } from "vitest";
import { LIMITS } from "../../../shared/limits.ts";
import { app } from "../../../worker/app.ts";
import { COOKIE } from "../../../worker/identity/session.ts";
import { call, client, connect, paired, signUp, stranger } from "../support/api.ts";
import { pass, useStoppedClock } from "../support/clock.ts";
import { newPeople, seated } from "../support/tables.ts";

useStoppedClock();

async function newBot(owner, name = "Nemo") {
  const { json } = await owner.post("/api/me/bots", { name });
  return client(json.token, json.bot);
}

const botsOf = async (owner) => (await owner.get("/api/me/bots")).json.bots;
const listen = (bot) => connect("/api/me/live", bot.token, { greeted: false });

/** A table whose last seat the last of `people` has given to their bot. */
async function withBot(people, request) {
  const bot = await newBot(people.at(-1));
  const table = await seated(people, { seats: people.length + 1, ...request });
  const answer = await people.at(-1).act(table.id, "seat-bot", { bot: bot.id });
  expect(answer.status, answer.text).toBe(200);
  table.people.push(bot);
  await pass(0, table);
  return table;
}

test("a bot's token opens the routes for playing, and no other", async () => {
  const { id, people } = await withBot(await newPeople(1));
  const opened = [];
  for (const route of new Set(app.routes.map(({ method, path }) => `${method} ${path}`))) {
    const [method, path] = route.split(" ");
    if (method === "ALL") continue;
    const { status, code, headers } = await call(method, path.replace(/:id|\*/, id), people[1]);
    expect(headers.get("Set-Cookie"), route).toBeNull();
    if (status !== 403 || code !== "bots-only-play") opened.push(route);
  }
  expect(opened.sort()).toEqual([
    "GET /api/games/:id",
    "GET /api/games/:id/live",
    "GET /api/games/:id/past",
    "GET /api/games/:id/record",
    "GET /api/health",
    "GET /api/me",
    "GET /api/me/live",
    "GET /api/openapi.json",
    "POST /api/games/:id/moves",
    "POST /api/games/:id/plan",
    "POST /api/games/:id/resign",
    "POST /api/games/:id/return",
  ]);
  const headers = { Cookie: `${COOKIE}=${people[1].token}` };
  expect((await call("GET", "/api/me", { headers })).status).toBe(401);
});

test("a table's socket gives a bot no advice, as the route gives none", async () => {
  const { id, people } = await withBot(await newPeople(1));
  const advised = [];
  for (const one of people) {
    const line = await one.watch(id);
    advised.push((await line.ask({ type: "advice", n: 0 })).advice !== null);
  }
  expect(advised).toEqual([true, false]);
});

test("one socket tells a bot of each turn at once, and first of one that is waiting", async () => {
  const table = await withBot(await newPeople(1));
  const [ana, bot] = table.people;
  while ((await table.turn()).mover !== bot) await table.step();
  await pass(0, table);
  const line = await listen(bot);
  expect(await botsOf(ana)).toMatchObject([{ connected: true }]);
  for (let turns = 0; turns < 4; turns++) {
    const { moveCount } = await bot.see(table.id);
    await line.until(() => line.messages.at(-1)?.summary.turn === moveCount);
    expect(line.messages.at(-1)).toMatchObject({ id: table.id, summary: { yourMove: true } });
    do await table.step();
    while ((await table.turn()).mover !== bot);
    await pass(0, table);
  }
});

test("a bot is marked in snapshots, lists and results, and is no person to have played", async () => {
  const table = await withBot(await newPeople(1));
  const [ana, bot] = table.people;
  const { seats } = await stranger.see(table.id);
  expect(seats[1]).toMatchObject({ kind: "person", bot: true, name: "Nemo", label: "Bot Nemo" });
  expect(seats[0].bot).toBeUndefined();
  expect(await ana.games()).toMatchObject([{ others: ["Bot Nemo"], botAccounts: [0] }]);
  const { outcome } = (await bot.act(table.id, "resign")).json;
  expect(outcome[1]).toEqual({ rank: 2, player: "bot", left: "resigned" });
  await pass(0, table);
  expect((await ana.get("/api/me/people")).json).toMatchObject({
    results: [{ people: { won: 0 }, bots: { won: 1 } }],
    people: [],
  });
  const rematch = (await ana.act(table.id, "rematch")).json;
  expect(rematch).toMatchObject({ status: "playing", seats: [{}, { bot: true }] });
});

test("a bot is always ready, and has no vote", async () => {
  const table = await withBot(await newPeople(2), { secondsPerMove: 60, readyCheck: true });
  const [ana, ben] = table.people;
  expect((await ana.see(table.id)).ready.seats).toEqual([1, 2]);
  await ana.act(table.id, "ready", { ready: true });
  const { proposal } = (await ana.act(table.id, "propose", { kind: "pause" })).json;
  expect(proposal.waitingOn).toEqual([1]);
  expect((await ben.act(table.id, "answer", { agree: true })).json.paused).toBe(true);
});

test("a bot neither hosts a lobby nor keeps a game going that people have left", async () => {
  const lobby = await withBot(await newPeople(1), { seats: 3 });
  expect((await lobby.people[0].act(lobby.id, "leave")).status).toBe(204);
  const { id, people } = await withBot(await newPeople(2));
  await people[0].act(id, "resign");
  expect((await people[1].act(id, "resign")).json.ending).toEqual({ reason: "abandoned" });
});

test("only its owner manages a bot, and seats it only where they sit", async () => {
  const [ana, ben] = await newPeople(2);
  const bot = await newBot(ana);
  const { id } = await seated([ben], { seats: 3 });
  expect((await ben.act(id, "seat-bot", { bot: bot.id })).code).toBe("no-such-bot");
  for (const send of [ben.post, ben.delete])
    expect((await send(`/api/me/bots/${bot.id}/token`)).code).toBe("no-such-bot");
  await ben.delete(`/api/me/bots/${bot.id}`);
  expect((await bot.get("/api/me")).status).toBe(200);
  expect((await ana.act(id, "seat-bot", { bot: bot.id })).code).toBe("not-seated");
  await ana.act(id, "join");
  await ana.act(id, "seat-bot", { bot: bot.id });
  expect((await ana.act(id, "seat-bot", { bot: bot.id })).json.status).toBe("playing");
});

test("a token ends at once when it is replaced or revoked, and no retry brings it back", async () => {
  const table = await withBot(await newPeople(1));
  const [ana, bot] = table.people;
  const path = `/api/me/bots/${bot.id}/token`;
  const line = await listen(bot);
  const { token } = (await ana.post(path, { id: "t" })).json;
  expect((await ana.post(path, { id: "t" })).json.token).toBe(token);
  await line.until(() => line.closed);
  expect(line.closed).toBe(4401);
  expect((await bot.act(table.id, "resign")).status).toBe(401);
  expect((await client(token).see(table.id)).you).toBe(1);
  expect((await ana.delete(path)).json.bots).toMatchObject([{ tokenAt: null }]);
  expect((await ana.post(path, { id: "t" })).code).toBe("changed");
  expect((await client(token).see(table.id)).you).toBeNull();
});

test("a repeated request makes one bot, and a player has only so many", async () => {
  const ana = await signUp("Ana");
  const make = (id) => ana.post("/api/me/bots", { id, name: "Nemo" });
  const first = await make("0");
  for (let n = 1; n < LIMITS.bots.made; n++) await make(`${n}`);
  expect((await make("0")).json).toEqual(first.json);
  expect((await make("more")).code).toBe("too-many-bots");
  await ana.delete(`/api/me/bots/${first.json.bot.id}`);
  expect((await make("more")).status).toBe(201);
});

test("bots are in their owner's export, and are deleted with them", async () => {
  const table = await withBot(await newPeople(2));
  const [ana, ben, bot] = table.people;
  const { json, text } = await ben.get("/api/me/export");
  expect(json.bots).toMatchObject([{ id: bot.id, name: "Nemo", games: [{ id: table.id }] }]);
  expect(text).not.toContain(bot.token);
  await ben.delete("/api/me");
  expect((await bot.get("/api/me")).status).toBe(401);
  await pass(0, table);
  const { seats } = await ana.see(table.id);
  expect(seats[2]).toMatchObject({ bot: true, presence: "absent" });
  expect(JSON.stringify(seats)).not.toContain("Nemo");
});

test("a merged guest's bots go to the heir while there is room, and keep their tokens", async () => {
  const [heir, ...guests] = await newPeople(4);
  const bots = [];
  for (const guest of guests) {
    for (let n = 0; n < 4; n++) bots.push(await newBot(guest));
    await paired(heir, guest, true);
  }
  const kept = bots.slice(0, LIMITS.bots.afterMerges);
  expect((await botsOf(heir)).map(({ id }) => id)).toEqual(kept.map(({ id }) => id));
  for (const bot of bots)
    expect((await bot.get("/api/me")).status).toBe(kept.includes(bot) ? 200 : 401);
});
