import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { TRANSLATIONS } from "../../shared/wording/languages.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite({ BOT_PACE: "60000" });
const { newPerson, signedIn } = useBrowser(server);

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
const field = (page: Page, name: string) =>
  page.getByLabel(name, { exact: true }).and(page.locator("input"));

/** Taps low on the screen, where a sheet's buttons rise. The taps are stamped, so load cannot part them. */
async function tapTwice(target: Locator) {
  await target.evaluate((element) => element.scrollIntoView({ block: "end", behavior: "instant" }));
  const { x, y, width, height } = (await target.boundingBox())!;
  const devtools = await target.page().context().newCDPSession(target.page());
  const spot = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 } as const;
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.2]) {
    for (const type of ["mousePressed", "mouseReleased"] as const)
      await devtools.send("Input.dispatchMouseEvent", { ...spot, type, timestamp });
    await target.page().waitForTimeout(200);
  }
}

/** The server acts on the next such request, and its answer never comes. */
function loseAnswer(page: Page, url: string) {
  return page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

test("a second tap neither deletes, signs out, ends a holiday nor closes a new recovery link", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  await page.goto("/settings");
  for (const name of [/^Sign out: /, "Delete my account"]) {
    await tapTwice(button(page, name));
    await button(page, "Go back").click();
  }

  await field(page, "Days away").fill("5");
  await tapTwice(button(page, "Start my holiday now"));
  await page.getByText(/On holiday until/).waitFor();
  expect((await api.home()).rest.holidayDaysLeft).toBe(25);

  await tapTwice(button(page, "Make a recovery link"));
  const link = await field(page, "Recovery link").inputValue();
  await button(page, "Close").click();
  await button(page, "Show my new link").click();
  expect(await field(page, "Recovery link").inputValue()).toBe(link);
});

test("a lost answer and another try make one game, one link and one holiday", async () => {
  const { page, api } = await signedIn("Ana");
  await page.goto("/settings");
  await loseAnswer(page, "**/api/me/holiday*");
  await field(page, "Days away").fill("5");
  await button(page, "Start my holiday now").click();
  await page.getByText(/On holiday until .* 25 of 30 days/).waitFor();

  const asked: unknown[] = [];
  page.on("request", (sent) => sent.url().endsWith("/recovery") && asked.push(sent.postDataJSON()));
  await loseAnswer(page, "**/api/me/recovery");
  await button(page, "Make a recovery link").click();
  await page.getByRole("alert").getByText("out of reach").waitFor();
  await button(page, "Make a recovery link").click();
  const { secret } = await (
    await api.request("POST", "/api/me/recovery", asked[0] as object)
  ).json();
  expect(await field(page, "Recovery link").inputValue()).toContain(secret);

  await page.goto("/");
  await loseAnswer(page, "**/api/games");
  await button(page, "Play easy bots").first().click();
  await page.getByText("out of reach").waitFor();
  await button(page, "Play easy bots").first().click();
  await page.waitForURL("/g/*");
  await expect
    .poll(async () => (await api.home()).games.map(({ id }) => `${server.url}/g/${id}`))
    .toEqual([page.url()]);
});

test("what is typed outlasts a closed sheet and a reload", async () => {
  const page = await newPerson();
  async function outlasts(path: string, typed: Record<string, string>) {
    await page.goto(path);
    for (const [name, text] of Object.entries(typed)) await field(page, name).fill(text);
    await page.reload();
    for (const [name, text] of Object.entries(typed))
      expect(await field(page, name).inputValue()).toBe(text);
  }
  await outlasts("/sign-in", { Code: "ABCD", "Recovery link": "half a link" });
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("half a link");

  await page.goto("/");
  await button(page, "Play easy bots").first().click();
  await field(page, "Your name").fill("Ana");
  await page.goBack();
  await button(page, "Play easy bots").first().click();
  expect(await field(page, "Your name").inputValue()).toBe("Ana");
  await button(page, "Start playing").click();
  await page.waitForURL("/g/*");

  await outlasts("/settings", {
    "Webhook address": "https://example.invalid/hook",
    From: "21:15",
    Until: "06:45",
    "Days away": "4",
    "Your name": "Anita",
  });
});

test("with cookies blocked, the name form keeps its text, says why, and makes no player", async () => {
  const { id } = await (await signUp("Ana")).create({ seats: 3 });
  const page = await newPerson();
  await page.addInitScript(() => {
    Object.defineProperty(document, "cookie", { get: () => "", set() {} });
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  const posts: string[] = [];
  page.on("request", (sent) => sent.method() === "POST" && posts.push(sent.url()));
  await page.goto(`/g/${id}`);
  await field(page, "Your name").fill("Ben");
  await field(page, "Your name").press("Enter");
  await page
    .getByRole("alert")
    .getByText(/cookies/)
    .waitFor();
  expect([await field(page, "Your name").inputValue(), posts]).toEqual(["Ben", []]);
});

test("stale sleep hours are refreshed, not saved over another device's", async () => {
  const { page, api } = await signedIn("Ana");
  await page.goto("/settings");
  await page.route("**/api/me/sleep?*", async (route) => {
    await api.call("PUT", "/api/me/sleep", { zone: "UTC", sleep: { from: "21:00", to: "05:00" } });
    await route.continue();
  });
  await button(page, "Turn on sleep hours").click();
  await page.getByRole("alert").getByText("changed on another device").waitFor();
  expect(await field(page, "From").inputValue()).toBe("21:00");
});

test("sleep hours of no length are off, and are not saved", async () => {
  const { page, api } = await signedIn("Ana");
  await api.call("PUT", "/api/me/sleep", { zone: "UTC", sleep: { from: "22:00", to: "22:00" } });
  await page.goto("/settings");
  await page.getByText("Off. Your clocks run through the night.").waitFor();
  await field(page, "Until").fill("23:00");
  await button(page, "Turn on sleep hours").click();
  await page.getByRole("alert").getByText("must end at another time").waitFor();
});

test("signing out and signing in warn of what may be lost, though another device is listed", async () => {
  const { page, api } = await signedIn("Ana");
  await startGame([api, await signUp("Ben")]);
  const { code } = await (await api.request("POST", "/api/me/pairing")).json();
  const body = JSON.stringify({ code });
  const headers = { "Content-Type": "application/json" };
  await fetch(`${server.url}/api/sign-in/code`, { method: "POST", headers, body });
  await page.goto("/settings");
  await page.getByText("Signed in on 2 devices.").waitFor();
  await button(page, /^Sign out: .*This device/).click();
  await page.getByText("you would lose your games").waitFor();

  await page.goto("/sign-in");
  await page.getByText("their games are lost").waitFor();
  await page.getByLabel("Move them").check();
  await page.getByText("a bot takes this player's seat").waitFor();
  await field(page, "Recovery link").fill(`/sign-in#recovery=${"x".repeat(300)}`);
  await button(page, "Sign in with link").click();
  await page.getByRole("alert").getByText("too long to be a recovery link").waitFor();
});

test("times follow the server's clock, not the device's", async () => {
  const { page } = await signedIn("Ana");
  await page.clock.install({ time: Date.now() + 3 * 3600_000 });
  await page.goto("/settings");
  await button(page, "Make a recovery link").click();
  await page.getByText("You have one, made just now.").waitFor();
});

const LANGUAGE_NAMES = ["English", ...Object.values(TRANSLATIONS).map(({ name }) => name)];
/** Browsers, systems, languages and files have names, as people do. */
const NAMES = new RegExp(`Chrome|Linux|Mac|Windows|${LANGUAGE_NAMES.join("|")}|\\S+\\.md`, "g");

test("home, settings and signing in have no word outside the catalogues", async () => {
  const { page, api } = await signedIn("Åñå", { locale: "en-XA", timezoneId: "UTC" });
  await startGame([api, await signUp("Ββ")]);
  for (const [path, last] of [
    ["/", ".game-row .game-row-title"],
    ["/settings", ".settings-entries"],
    ["/sign-in", ".account-note"],
  ]) {
    await page.goto(path);
    await page.locator(last).first().waitFor();
    const words = await page.evaluate(() => [
      document.title,
      document.body.innerText,
      ...[...document.querySelectorAll("[aria-label]")].map((one) => one.ariaLabel),
    ]);
    expect(
      words
        .join("\n")
        .replaceAll(NAMES, "")
        .match(/.*[a-z].*/g),
    ).toBeNull();
  }
});
