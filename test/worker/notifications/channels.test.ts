import { evictDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { seededRandom } from "../../../shared/random.ts";
import { serviceAt } from "../../../worker/push/webhook.ts";
import { paired, signUp, stranger } from "../support/api.ts";
import { HOUR, MINUTE, pass, playerObject, useStoppedClock } from "../support/clock.ts";
import { usePushService } from "../support/push.ts";
import { newPeople, newTable, seated } from "../support/tables.ts";

useStoppedClock();
const push = usePushService();
const ALL = { turns: true, reminders: true, nudges: true, games: true, chat: true };

async function hook(person, service) {
  const url = `https://hooks.test/${crypto.randomUUID()}`;
  const receiver = push.listen(url, (body) => ({ text: new TextDecoder().decode(body) }));
  expect((await person.put("/api/me/webhook", { url, service })).status).toBe(200);
  return receiver;
}

test.each([
  ["https://discord.com/api/webhooks/1/a-b", "discord"],
  ["https://hooks.slack.com/services/T0/B0/x", "slack"],
  ["https://ntfy.sh/my-topic", "ntfy"],
  ["https://own.example/topic", "service-needed"],
  ["https://discord.com/api/users/@me", "bad-webhook"],
  ["https://ntfy.sh.example.com/topic", "bad-webhook"],
  ["https://ntfy.sh@example.com/topic", "bad-webhook"],
  ["https://ntfy.sh:8443/topic", "bad-webhook"],
  ["http://ntfy.sh/topic", "bad-webhook"],
  ["http://localhost/topic", "bad-webhook"],
])("a webhook at %s gives %s", (url, verdict) => {
  const result = serviceAt(url, undefined, "https://own.example");
  expect(result.value ?? result.code).toBe(verdict);
});

test("a name is never a mention, a link or markup in a webhook", async () => {
  const [rogue, ...others] = [
    await signUp("@everyone <!here> *a* [b](x.io)"),
    ...(await newPeople(3)),
  ];
  const table = await seated([rogue, ...others], { seats: 5 });
  const hooks = [
    await hook(others[0], "discord"),
    await hook(others[1], "slack"),
    await hook(others[2], "ntfy"),
  ];
  await rogue.act(table.id, "chat", { text: "hi" });
  await pass(MINUTE, table);
  const [discord, slack, ntfy] = hooks.map(({ received }) => received[0]);
  const visible = (text) => text.replaceAll("\u2060", "");
  for (const { text } of [discord, slack, ntfy]) expect(text).not.toMatch(/@everyone|x\.io/);
  const { content, allowed_mentions } = JSON.parse(discord.text);
  expect([visible(content), allowed_mentions]).toEqual([
    String.raw`**Fish Eat Fish**: \@everyone \<!here\> \*a\* \[b\]\(x.io\)\: hi` +
      `\nhttps://longline.test/g/${table.id}`,
    { parse: [] },
  ]);
  expect(slack.text).not.toContain("<!here>");
  expect(JSON.parse(slack.text)).toMatchObject({
    mrkdwn: false,
    blocks: [{}, { text: { type: "plain_text" } }],
  });
  expect([visible(ntfy.text), ntfy.headers.get("Title")]).toEqual([
    `${rogue.name}: hi`,
    "Fish Eat Fish",
  ]);
});

test("a test reports how it went, and a webhook that has gone is not called again", async () => {
  const table = await newTable();
  const { other } = await table.turn();
  expect((await other.post("/api/me/push/test")).code).toBe("not-subscribed");
  const receiver = await hook(other, "ntfy");
  expect((await other.post("/api/me/webhook/test")).json).toMatchObject({ outcome: "delivered" });
  receiver.answer = () => new Response(null, { status: 404 });
  await other.post("/api/me/webhook/test");
  const account = await other.get("/api/me/account");
  expect(account.json.webhook.lastDelivery).toMatchObject({ outcome: "gone", status: 404 });
  expect(account.text).not.toContain(receiver.url);
  await table.step();
  await pass(MINUTE, table);
  expect(receiver.tries).toHaveLength(2);
});

test("a kind that is switched off is not sent, and a seat without turns counts as unreachable", async () => {
  const table = await newTable();
  await pass(0, table);
  const { mover, other } = await table.turn();
  const device = await push.subscribe(other);
  await other.put("/api/me/kinds", { ...ALL, turns: false });
  await table.step();
  await pass(MINUTE, table);
  expect(device.take()).toEqual([]);
  const seat = table.people.indexOf(other);
  expect((await stranger.see(table.id)).seats[seat].reachable).toBe(false);
  await mover.act(table.id, "nudge", { seat });
  await pass(MINUTE, table);
  expect(device.take()).toEqual([expect.stringContaining("is waiting for you")]);
});

test("when 30% of pushes fail, each of 200 waiting turns is notified on each device, under its game's tag", async () => {
  const random = seededRandom(5);
  let failures = 0;
  function unreliably() {
    if (random.fraction() >= 0.3) return new Response(null, { status: 201 });
    const status = [429, 500, 503, null][failures++ % 4];
    if (status === null) throw new TypeError("no answer");
    return new Response(null, { status });
  }
  const people = await newPeople(2);
  const tables = [];
  for (let n = 0; n < 20; n++) tables.push(await seated(people));
  for (const table of tables) await pass(0, table);
  const devices = new Map();
  for (const one of people) {
    const pair = [await push.subscribe(one), await push.subscribe(await paired(one))];
    for (const device of pair) device.answer = unreliably;
    devices.set(one, pair);
  }
  let notified = 0;
  for (let round = 0; round < 10; round++) {
    for (const table of tables) await table.step();
    for (const table of tables) await pass(0, table);
    for (const one of people) await evictDurableObject(playerObject(one.id));
    await pass(HOUR, tables[0]);
    for (const [person, pair] of devices) {
      const waiting = (await person.games()).filter(({ yourMove }) => yourMove).map(({ id }) => id);
      for (const { received } of pair) {
        const tags = received.splice(0).map(({ notification }) => notification.tag);
        expect(tags.toSorted()).toEqual(waiting.toSorted());
      }
      notified += waiting.length;
    }
  }
  expect([notified, failures > 120]).toEqual([200, true]);
});

test("a subscription that the service has disowned is not taken back as working", async () => {
  const ana = await signUp("Ana");
  const device = await push.subscribe(ana);
  device.answer = () => new Response(null, { status: 410 });
  await ana.post("/api/me/push/test");
  expect((await ana.put("/api/me/push", device.subscription)).code).toBe("subscription-gone");
  await push.subscribe(ana);
});
