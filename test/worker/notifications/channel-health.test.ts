import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { judge } from "../../../worker/push/delivery.ts";
import { sendPush } from "../../../worker/push/web-push.ts";
import { signIn, signUp, SITE, stranger } from "../support/api.ts";
import { HOUR, MINUTE, pass, useStoppedClock } from "../support/clock.ts";
import { usePushService } from "../support/push.ts";
import { newTable } from "../support/tables.ts";

useStoppedClock();
const push = usePushService();
const answering = (status) => () => new Response(null, { status });
const channelsOf = async (person) => (await person.get("/api/me")).json.channels;

async function hook(person, url, service?) {
  const receiver = push.listen(url, () => ({}));
  expect((await person.put("/api/me/webhook", { url, service })).status).toBe(200);
  return receiver;
}

/** A table, the player who moves second, and how their channel looks to them and to the table. */
async function waiting(channel) {
  const table = await newTable();
  await pass(0, table);
  const { other } = await table.turn();
  async function standing() {
    await pass(MINUTE, table);
    const { seats } = await stranger.see(table.id);
    return [(await channelsOf(other))[channel], seats[table.people.indexOf(other)].reachable];
  }
  return { table, other, standing };
}

test.each(["push", "webhook"])(
  "a %s that is refused twice running is failing and reaches nobody, until it next works",
  async (channel) => {
    const { other, standing } = await waiting(channel);
    expect(await standing()).toEqual(["none", false]);
    const receiver = await (channel === "push"
      ? push.subscribe(other)
      : hook(other, "https://hooks.test/refusing", "slack"));
    const seen = [];
    for (const status of [403, 201, 403, 403, 201]) {
      receiver.answer = answering(status);
      await other.post(`/api/me/${channel}/test`);
      seen.push(await standing());
    }
    const [working, failing] = [
      ["working", true],
      ["failing", false],
    ];
    expect(seen).toEqual([working, working, working, failing, working]);
  },
);

test("a service that stays busy is failing after an hour, and a retry mends it", async () => {
  const { table, other, standing } = await waiting("push");
  const device = await push.subscribe(other);
  device.answer = answering(503);
  await table.step();
  expect(await standing()).toEqual(["working", true]);
  await pass(2 * HOUR, table);
  expect(await standing()).toEqual(["failing", false]);
  device.answer = answering(201);
  await pass(HOUR, table);
  expect([await standing(), device.take().length]).toEqual([["working", true], 1]);
});

test("after a 429, ntfy.sh is left alone for an hour, whatever news comes", async () => {
  const { table, other } = await waiting("webhook");
  const receiver = await hook(other, "https://ntfy.sh/spent");
  receiver.answer = answering(429);
  for (let moves = 0; moves < 3; moves++) {
    await table.step();
    await pass(15 * MINUTE, table);
  }
  expect(receiver.tries).toHaveLength(1);
  receiver.answer = answering(200);
  await pass(16 * MINUTE, table);
  expect(receiver.received).toHaveLength(1);
});

test("Discord is told who calls, and is not called again after a 401", async () => {
  const ana = await signUp("Ana");
  const receiver = await hook(ana, "https://hooks.test/revoked", "discord");
  await ana.post("/api/me/webhook/test");
  expect(receiver.received[0].headers.get("User-Agent")).toBe("Longline");
  receiver.answer = answering(401);
  await ana.post("/api/me/webhook/test");
  await ana.post("/api/me/webhook/test");
  expect([receiver.tries.length, (await channelsOf(ana)).webhook]).toEqual([2, "failing"]);
});

test("Microsoft's 406 is tried again, when it says", () => {
  const busy = new Response(null, { status: 406, headers: { "Retry-After": "60" } });
  expect(judge(busy, 0)).toEqual({ outcome: "retry", status: 406, notBefore: MINUTE });
});

test("a push after a change of keys is signed with the new ones", async () => {
  const device = await push.newDevice();
  const to = { ...device.subscription, site: SITE };
  const news = { title: "A", body: "B", path: "/", tag: "t", badge: 0, urgent: true, seconds: 1 };
  const pair = await crypto.subtle.generateKey({ name: "ECDSA", namedCurve: "P-256" }, true, [
    "sign",
  ]);
  const point = new Uint8Array(await crypto.subtle.exportKey("raw", pair.publicKey));
  const VAPID_PUBLIC_KEY = point.toBase64({ alphabet: "base64url", omitPadding: true });
  const { d: VAPID_PRIVATE_KEY } = await crypto.subtle.exportKey("jwk", pair.privateKey);
  await sendPush(to, news, env);
  await sendPush(to, news, { ...env, VAPID_PUBLIC_KEY, VAPID_PRIVATE_KEY });
  const keys = device.received.map(({ headers }) =>
    headers.get("Authorization").split("k=").at(-1),
  );
  expect(keys).toEqual([env.VAPID_PUBLIC_KEY, VAPID_PUBLIC_KEY]);
});

test("an installed app gets one device however often it asks, and keeps its pushes when Safari signs out", async () => {
  const safari = await signUp("Ana");
  await signIn("app", { id: "first" }, safari);
  const { device: app } = await signIn("app", { id: "first" }, safari);
  await push.subscribe(app);
  const { devices } = (await safari.get("/api/me/account")).json;
  expect(devices).toMatchObject([{ current: true }, { label: "Longline", subscribed: true }]);
  await safari.delete(`/api/me/devices/${devices[0].id}`);
  expect((await app.post("/api/me/push/test")).json.outcome).toBe("delivered");
  expect((await signIn("app", { id: "second" }, safari)).status).toBe(401);
});
