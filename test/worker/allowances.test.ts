import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { paired, signUp, stranger } from "./support/api.ts";
import { HOUR, MINUTE, pass, playerObject, SECOND, useStoppedClock } from "./support/clock.ts";

useStoppedClock();

/** Switches limits on in one player's object alone, since the rates by the minute go by the real clock. */
async function limitedPlayer() {
  const ana = await signUp("Ana");
  await runInDurableObject(playerObject(ana.id), (player) => {
    player.env = { ...player.env, RATE_LIMITS: "on" };
  });
  return {
    ana,
    create: () => ana.post("/api/games", { game: "fish-eat-fish", seats: 2 }),
    wait: (time) => pass(time, { id: "none", people: [ana] }),
  };
}

test("a player takes sixty seats at once, and then one every three minutes", async () => {
  const { create, wait } = await limitedPlayer();
  for (let n = 0; n < 60; n++) expect((await create()).status).toBe(201);
  expect((await create()).code).toBe("rate-limited");
  await wait(3 * MINUTE);
  expect([(await create()).status, (await create()).status]).toEqual([201, 429]);
});

test("a name changed beyond the allowance reaches the tables later, but does reach them", async () => {
  const { ana, create, wait } = await limitedPlayer();
  const ids = [];
  for (let n = 0; n < 20; n++) ids.push((await create()).json.id);
  const names = async () =>
    new Set(await Promise.all(ids.map(async (id) => (await stranger.see(id)).seats[0].name)));
  for (let n = 1; n <= 23; n++) {
    await ana.put("/api/me/name", { name: `Ana ${n}` });
    await wait(10 * SECOND);
  }
  expect(await names()).not.toEqual(new Set(["Ana 23"]));
  await wait(HOUR);
  expect(await names()).toEqual(new Set(["Ana 23"]));
});

test("joining a table again costs no seat", async () => {
  const { ana, create } = await limitedPlayer();
  const { id } = (await create()).json;
  for (let n = 0; n < 61; n++) expect((await ana.act(id, "join")).status).toBe(200);
});

test("a device cannot put off its signing out by spending the allowance", async () => {
  const { ana, create, wait } = await limitedPlayer();
  let id;
  for (let n = 0; n < 20; n++) id = (await create()).json.id;
  const stolen = await paired(ana);
  const line = await stolen.watch(id);
  for (let n = 1; n <= 23; n++) {
    await stolen.put("/api/me/name", { name: `Ana ${n}` });
    await wait(SECOND);
  }
  const { devices } = (await ana.get("/api/me/account")).json;
  await ana.delete(`/api/me/devices/${devices.find(({ current }) => !current).id}`);
  await wait(SECOND);
  await line.until(() => line.closed);
  expect(line.closed).toBe(4401);
});

test("a repeated request for a game costs no seat, even if it opened no table", async () => {
  const { ana } = await limitedPlayer();
  const create = (game) => ana.post("/api/games", { id: "a", game, seats: 2 });
  for (let n = 0; n < 61; n++) expect((await create("chess")).code).toBe("unknown-game");
  expect((await create("fish-eat-fish")).status).toBe(201);
});
