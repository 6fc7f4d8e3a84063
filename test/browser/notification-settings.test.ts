import type { Locator, Page } from "playwright-core";
import * as v from "valibot";
import { expect, test } from "vitest";
import { AccountSchema } from "../../shared/protocol/account.ts";
import type { Client } from "../support/api.ts";
import { INSTALLING, PHONE, useBrowser } from "../support/browser.ts";
import { subscribeAs } from "../support/notifications.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, push, hooks, signUp } = useSite();
const { signedIn } = useBrowser(server, { notifications: "real" });

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const press = (within: Locator, name: string) =>
  within.getByRole("button", { name, exact: true }).click();
const says = (within: Locator, text: string) => within.getByText(text).waitFor();
const accountOf = async (api: Client) =>
  v.parse(AccountSchema, await api.call("GET", "/api/me/account"));

async function subscriber() {
  const { page, api } = await signedIn("Ana", {
    ...PHONE,
    ...INSTALLING,
    permissions: ["notifications"],
  });
  const device = push.mint(await api.pushKey());
  await subscribeAs(page, device);
  await page.goto("/settings");
  const section = region(page, "Notifications");
  await says(section, "On for this device.");
  return { page, api, device, section };
}

test("a test reaches this device, and each answer of the push service is put in words", async () => {
  const { device, section } = await subscriber();
  await press(section, "Send a test");
  await says(section, "Last sent just now: this browser's push service accepted it.");
  expect(device.pushes[0].payload.notification.body).toMatch(/^Notifications work/);

  device.answers.push({ status: 503 }, { status: 403 }, { status: 410 });
  for (const words of ["was busy (error 503)", "refused it (error 403)", "no longer knows"]) {
    await press(section, "Send a test");
    await says(section, words);
  }
  expect(await section.getByRole("status").innerText()).toBe("Off for this device.");
});

test("a launch asks nothing about push, unless the server or the browser has lost the subscription", async () => {
  const { page, api, section } = await subscriber();
  const requests: string[] = [];
  page.on("request", (request) => {
    if (/api.*push/.test(request.url())) requests.push(request.method());
  });
  async function launch() {
    await page.reload();
    await says(section, "On for this device.");
  }
  await launch();
  await api.call("DELETE", "/api/me/push");
  await launch();
  expect(requests).toEqual(["PUT"]);

  const replacement = push.mint(await api.pushKey());
  await subscribeAs(page, replacement);
  const given = page.waitForResponse("**/api/me/push");
  await launch();
  await given;
  await api.call("POST", "/api/me/push/test");
  expect([requests, replacement.pushes.length]).toEqual([["PUT", "PUT"], 1]);
});

test("a device that keeps being refused says so in settings, at home and at the table, until a push gets through", async () => {
  const { page, api, device, section } = await subscriber();
  device.answers.push({ status: 403 }, { status: 403 });
  await api.call("POST", "/api/me/push/test");
  await press(section, "Send a test");
  await says(section, "Not getting through to this device.");
  const { id } = await api.create();
  const warning = page.getByText("Notifications are not reaching this device.");
  for (const path of [`/g/${id}`, "/"]) {
    await page.goto(path);
    await warning.waitFor();
  }
  await page.getByRole("link", { name: "Check" }).click();
  await press(section, "Send a test");
  await says(section, "On for this device.");
  await page.goBack();
  await page.getByRole("heading", { name: "Start a game" }).waitFor();
  expect(await warning.count()).toBe(0);
});

test("a failing webhook is pointed out at the table, even to a player who turned push down", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  await page.addInitScript("localStorage['answered:push'] = 'no'");
  await api.call("PUT", "/api/me/webhook", { url: `${hooks.origin}/gone`, service: "slack" });
  hooks.answers.push(404);
  await api.call("POST", "/api/me/webhook/test");
  hooks.posts.length = 0;
  const id = await startGame([api, await signUp("Ben")]);
  const { legal } = await api.look(id);
  if (legal.length > 0) await api.move(id, legal[0]);
  await page.goto(`/g/${id}`);
  await page.getByRole("button", { name: "Fix alerts" }).click();
  await page.getByText("Notifications are not reaching your webhook.").waitFor();
  await page.getByRole("dialog").getByRole("link").click();
  const top = async () => (await region(page, "Webhook").boundingBox())?.y;
  await expect.poll(top).toBeLessThan(50);
});

test("an app installed from Safari becomes a device of its own, once, and outlasts Safari's sign-out", async () => {
  const { page, api } = await signedIn("Ana");
  await page.addInitScript("navigator.standalone = true");
  const launch = () => page.goto("/settings").then(() => says(region(page, "Webhook"), "None is"));
  await launch();
  const [safari] = (await accountOf(api)).devices;
  await api.call("DELETE", `/api/me/devices/${safari.id}`);
  await launch();
  const { devices } = await (await page.request.get("/api/me/account")).json();
  expect(devices).toMatchObject([{ browser: "Longline", current: true }]);
});

test("off lasts through a new launch, until the player turns them on again", async () => {
  const { page, api, section } = await subscriber();
  await press(section, "Turn off");
  await says(section, "Off for this device.");
  const renewals: string[] = [];
  page.on(
    "request",
    (request) => request.url().endsWith("/api/me/push") && renewals.push(request.url()),
  );
  await page.reload();
  await says(section, "Off for this device.");
  expect(renewals).toEqual([]);
  expect((await accountOf(api)).devices).toMatchObject([{ subscribed: false }]);

  await press(section, "Turn on notifications");
  await says(section, "On for this device.");
  expect((await accountOf(api)).devices).toMatchObject([{ subscribed: true }]);
});

test.each([
  [
    "Blocked by this browser.",
    "allow notifications",
    "Object.defineProperty(Notification, 'permission', { value: 'denied' })",
  ],
  [
    "Add Longline to the Home Screen first.",
    "tap Share",
    "delete window.PushManager; navigator.standalone = false",
  ],
  ["Not available in this browser.", "set up a webhook", "delete window.PushManager"],
])("a device without push says why, and what to do: %s", async (standing, advice, browser) => {
  const { page } = await signedIn("Ana", PHONE);
  await page.addInitScript(browser);
  await page.goto("/settings");
  const section = region(page, "Notifications");
  await says(section, standing);
  expect(await section.innerText()).toContain(advice);
  expect(await section.getByRole("button").count()).toBe(0);
});

test("kinds switched in quick succession are all saved beside another device's, and one that fails springs back", async () => {
  const { page, api } = await signedIn("Ana");
  const { kinds } = await accountOf(api);
  await page.goto("/settings");
  const section = region(page, "What to hear about");
  const box = (name: RegExp) => section.getByRole("checkbox", { name });
  await box(/^Nudges/).waitFor();
  await api.call("PUT", "/api/me/kinds", { ...kinds, games: false });
  await box(/^Nudges/).click();
  await box(/^Chat/).click();
  await expect
    .poll(async () => (await accountOf(api)).kinds)
    .toEqual({ ...kinds, games: false, nudges: !kinds.nudges, chat: !kinds.chat });

  await page.route("**/api/me/kinds", (route) => route.abort());
  await box(/^Your move/).click();
  await says(section, "out of reach");
  expect(await box(/^Your move/).isChecked()).toBe(true);
});

test("without push, the offer leads to a webhook, which is checked, tested and removed", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  await page.addInitScript("delete window.PushManager");
  const { id } = await api.create();
  await page.goto(`/g/${id}`);
  await page.getByRole("link", { name: "Set up a webhook" }).click();
  const section = region(page, "Webhook");
  const address = section.getByRole("textbox", { name: "Webhook address" });

  await address.fill("https://ntfy.sh/topic");
  await says(section, "ntfy.sh often turns");
  await address.fill(`${push.origin}/not-for-webhooks`);
  await press(section, "Save the webhook");
  await says(section, "Use an https address");
  await address.fill(`${hooks.origin}/secret`);
  await press(section, "Save the webhook");
  await section.getByRole("radio", { name: "Discord" }).check();
  await press(section, "Save the webhook");
  await says(section, `On, to Discord at ${new URL(hooks.origin).host}.`);
  await press(section, "Send a test");
  await says(section, "Discord accepted it.");
  expect(hooks.posts).toMatchObject([{ path: "/secret" }]);
  expect(JSON.parse(hooks.posts[0].body).content).toContain("Notifications work");

  await page.goBack();
  await page.getByText("Invite your friends").waitFor();
  expect(await page.getByRole("link", { name: "Set up a webhook" }).count()).toBe(0);

  await page.goForward();
  hooks.answers.push(404);
  await press(section, "Send a test");
  await says(section, "Stopped.");
  await press(section, "Remove");
  await says(section, "None is set up.");
  expect((await accountOf(api)).webhook).toBeNull();
});
