import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { Client } from "../support/api.ts";
import { Server } from "../support/server.ts";
import { openFirefox } from "./firefox.ts";
import { DELIVERED, MozillaPush } from "./mozilla-push.ts";
import { lookAway, signIn } from "./steps.ts";

const push = new MozillaPush();
let server: Server;
beforeAll(async () => {
  await push.start();
  server = new Server({ PUSH_ALLOWED_ORIGINS: push.origin });
  await server.start();
});
afterAll(async () => {
  await server.close();
  push.close();
});

test("Firefox subscribes by the page's button, and shows a turn in place of the game's start", async () => {
  const tab = await openFirefox({
    ...push.preferences,
    "alerts.useSystemBackend": false,
  });
  onTestFinished(async () => void (await tab.driver.close()));
  const shown = () =>
    tab.driver.evaluate(async () => {
      const all = await (await navigator.serviceWorker.ready).getNotifications();
      return all.map(({ body, tag, data }) => ({ body, tag, url: data.url }));
    });

  const ana = await signIn(tab, server.url, "Ana");
  const ben = await Client.signUp(server.url, "Ben");
  const { id } = await ana.create();
  await tab.driver.goto(`${server.url}/g/${id}`);
  await tab.click("button", /^Turn on notifications$/);
  await tab.allowNotifications();
  await tab.read("body", /Notifications are on/);
  // An open game clears its own notifications.
  await lookAway(tab, server.url);

  await ben.join(id);
  await expect.poll(shown).toMatchObject([{ tag: id }]);
  if ((await ben.look(id)).waitingOn[0] === 0) await ana.move(id, "place e5");
  await ben.move(id, "place a1");

  const body = "Ben places a fish on a1. Place a fish.";
  await expect.poll(shown).toEqual([{ body, tag: id, url: `${server.url}/g/${id}` }]);
  await expect.poll(() => new Set(push.acknowledgements)).toEqual(new Set([DELIVERED]));
});
