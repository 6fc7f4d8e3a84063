import { expect, test } from "vitest";
import { signUp, SITE, stranger } from "../support/api.ts";
import { HOUR, MINUTE, SECOND, useStoppedClock } from "../support/clock.ts";
import { foundClub } from "../support/clubs.ts";
import { usePushService } from "../support/push.ts";

useStoppedClock();
const push = usePushService();

async function clubWithWebhook({ names = ["Ana", "Ben"], terms = {}, ...setting } = {}) {
  const [ana, ben] = await Promise.all(names.map(signUp));
  const club = await foundClub(ana, [ben], terms);
  const hook = push.listen(`https://hooks.test/${crypto.randomUUID()}`, (body) => ({
    text: new TextDecoder().decode(body),
  }));
  const path = `${club.path}/webhook`;
  const set = await ana.put(path, { url: hook.url, service: "ntfy", ...setting });
  expect(set.status, set.text).toBe(200);
  async function start() {
    await club.act(ana, "queue", { wants: "once" });
    return (await club.act(ben, "queue", { wants: "once" })).json.tables[0].id;
  }
  const posts = () => hook.received.splice(0).map(({ text }) => text);
  return { ana, ben, club, hook, path, start, posts };
}

test("a start, its result and the standings are posted once and in order, whatever is evicted", async () => {
  const { ana, ben, club, hook, start, posts } = await clubWithWebhook();
  const table = await start();
  await club.pass(SECOND, { evict: true, twice: true });
  expect(hook.received[0].headers.get("Click")).toBe(`${SITE}/g/${table}`);
  expect(posts()).toEqual([
    expect.stringMatching(/^A game has started: (Ana and Ben|Ben and Ana)/),
  ]);
  await ben.act(table, "resign");
  await club.pass(SECOND, { evict: true, twice: true });
  await club.act(ana, "end-season", { season: 1 });
  await club.pass(SECOND);
  expect(posts()).toEqual([
    "Ana beat Ben.",
    "Standings in season 1:\n1 · Ana · won 1 of 1\n2 · Ben · won 0 of 1",
    "Season 1 is over. The champion is Ana.",
  ]);
});

test("only organisers may touch the webhook or know of it, and nobody is shown its address", async () => {
  const { ana, ben, club, hook, path } = await clubWithWebhook();
  const refused = [
    await ben.put(path, { url: "https://hooks.test/ben", service: "ntfy" }),
    await ben.patch(path, { holdUps: true }),
    await ben.post(`${path}/test`),
    await ben.delete(path),
  ];
  expect(refused.map(({ code }) => code)).toEqual(Array(4).fill("not-organiser"));
  expect(hook.tries).toEqual([]);
  for (const who of [ben, stranger]) expect((await club.see(who)).webhook).toBeNull();
  const tested = await ana.post(`${path}/test`);
  expect(tested.json.webhook).toMatchObject({
    host: "hooks.test",
    lastDelivery: { outcome: "delivered" },
  });
  expect(tested.text).not.toContain(new URL(hook.url).pathname);
});

test("an address that a player's webhook may not have is refused for a club's", async () => {
  const { ana, path } = await clubWithWebhook();
  const answer = await ana.put(path, { url: "https://elsewhere.test/a", service: "ntfy" });
  expect(answer.code).toBe("bad-webhook");
});

test("names ping nobody and make no markup, and the link's key is not posted", async () => {
  const names = ["@everyone", "[a](b) <@1>"];
  const { ana, club, start, posts } = await clubWithWebhook({ names, service: "discord" });
  const { key } = (await club.act(ana, "link")).json;
  await start();
  await club.act(ana, "end-season", { season: 1 });
  await club.pass(SECOND);
  const all = posts();
  const { content, allowed_mentions } = JSON.parse(all[0]);
  expect(allowed_mentions).toEqual({ parse: [] });
  expect(content).not.toMatch(/@everyone|<@1>|\]\(/);
  expect(all.join()).not.toContain(key);
});

test("a busy service is left for as long as it asks, and is then told the names of that time", async () => {
  const { ana, ben, club, hook, start, posts } = await clubWithWebhook();
  hook.answer = () => new Response(null, { status: 429, headers: { "Retry-After": "600" } });
  const table = await start();
  await club.pass(MINUTE);
  await ben.act(table, "resign");
  await ana.put("/api/me/name", { name: "Anita" });
  await club.pass(8 * MINUTE);
  expect(hook.tries).toHaveLength(1);
  hook.answer = () => new Response(null, { status: 204 });
  await club.pass(2 * MINUTE);
  expect(posts()).toEqual([
    expect.stringContaining("started"),
    "Anita beat Ben.",
    expect.stringContaining("Standings"),
  ]);
});

test("organisers see that it keeps failing, posts are given up after a day, and a test mends it", async () => {
  const { ana, club, hook, path, start } = await clubWithWebhook();
  hook.answer = () => new Response(null, { status: 503 });
  await start();
  await club.pass(MINUTE);
  expect((await club.see()).webhook.failing).toBe(false);
  await club.pass(25 * HOUR);
  expect((await club.see()).webhook.failing).toBe(true);
  hook.answer = () => new Response(null, { status: 204 });
  await club.pass(2 * HOUR);
  expect(hook.received).toEqual([]);
  expect((await ana.post(`${path}/test`)).json.webhook.failing).toBe(false);
});

test("an address that is gone is sent nothing more", async () => {
  const { ben, club, hook, start } = await clubWithWebhook();
  hook.answer = () => new Response(null, { status: 404 });
  await ben.act(await start(), "resign");
  await club.pass(HOUR);
  expect(hook.tries).toHaveLength(1);
  expect((await club.see()).webhook.failing).toBe(true);
});

test.each([true, false])(
  "with holdUps %s, whoever is late is named that often",
  async (holdUps) => {
    const terms = { secondsPerMove: 24 * 3600 };
    const { club, start, posts } = await clubWithWebhook({ holdUps, terms });
    await start();
    await club.pass(23.9 * HOUR);
    const late = posts().filter((text) => /^A game is waiting for (Ana|Ben), who has/.test(text));
    expect(late).toHaveLength(Number(holdUps));
  },
);
