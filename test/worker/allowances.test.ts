import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { signUp, stranger } from "./support/api.ts";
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
