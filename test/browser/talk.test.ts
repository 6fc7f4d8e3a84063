import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PHONE, useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite({ BOT_PACE: "60000" });
const { newPerson, signedIn } = useBrowser(server);

const tab = (page: Page, name: string) => page.getByRole("tab", { name });
const chat = (page: Page) => page.getByRole("log", { name: "Chat" });

async function say(page: Page, text: string) {
  await page.getByLabel("Message").fill(text);
  await page.keyboard.press("Enter");
  await chat(page).getByText(text).waitFor();
}

/** Ana at a desktop and Ben on a phone, at a game of two. */
async function newTable() {
  const [ana, ben] = [await signedIn("Ana"), await signedIn("Ben", PHONE)];
  const id = await startGame([ana.api, ben.api]);
  await Promise.all([ana, ben].map(({ page }) => page.goto(`/g/${id}`)));
  return { id, ana, ben };
}

test("a line of chat is marked unread, stays text, and goes when its author is muted", async () => {
  const { ana, ben } = await newTable();
  const markup = "<img src=x onerror=alert(1)><b>hello</b>";
  await tab(ana.page, "Chat").click();
  await say(ana.page, markup);

  await ben.page.getByRole("button", { name: "Chat: 1 unread" }).click();
  await chat(ben.page).getByText(markup).waitFor();
  expect(await chat(ben.page).locator("img, b").count()).toBe(0);
  await tab(ben.page, "Chat (1)").waitFor({ state: "detached" });

  await tab(ben.page, "Players").click();
  await ben.page.getByRole("button", { name: "Mute Ana" }).click();
  await ben.page.getByRole("button", { name: "Unmute Ana" }).waitFor();
  await tab(ben.page, "Chat").click();
  expect(await chat(ben.page).innerText()).not.toContain("hello");
});

test("notes outlive a lost connection and a reload, and reach only their owner", async () => {
  const { id, ana, ben } = await newTable();
  const talkOf = ({ api }: typeof ana) => api.call("GET", `/api/games/${id}/talk`);
  await ana.page.route("**/notes?*", (route) => route.abort());
  await tab(ana.page, "Notes").click();
  await ana.page.getByLabel("Private notes").fill("Ben bluffs\nwith zeros");
  await ana.page.getByText("Kept on this device only.").waitFor();
  await ana.page.reload();
  await ana.page.unroute("**/notes?*");
  await tab(ana.page, "Notes").click();
  await ana.page.getByText("Saved. Only you").waitFor();
  expect(await talkOf(ana)).toMatchObject({ notes: "Ben bluffs\nwith zeros" });
  expect(await talkOf(ben)).toMatchObject({ notes: "" });

  await ana.page.getByLabel("Private notes").fill("Closed at once");
  await tab(ana.page, "Log").click();
  await expect.poll(() => talkOf(ana)).toMatchObject({ notes: "Closed at once" });
});

test("notes can be written before they load, and a long conflict keeps its buttons in sight", async () => {
  const { id, ben } = await newTable();
  const { page, api } = ben;
  const lines = (word: string) => Array.from({ length: 12 }, () => word).join("\n");
  await api.call("POST", `/api/games/${id}/notes`, { text: lines("theirs") });
  await page.route("**/talk", (route) => route.abort());
  await page.routeWebSocket(/games.*\/live/, (socket) => socket.close());
  await page.reload();
  await page.getByRole("button", { name: /^More/ }).click();
  await tab(page, "Notes").click();
  await page.getByText("have not loaded yet").waitFor();
  await page.unroute("**/talk");
  await page.route("**/notes?*", async (route) => {
    await api.call("POST", `/api/games/${id}/notes`, { text: lines("newer") });
    await route.continue();
  });
  await page.getByLabel("Private notes").fill(lines("mine"));
  const shownShare = () =>
    page.locator(".text-conflict .button-row").evaluate(
      (row) =>
        new Promise<number>((resolve) => {
          new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio)).observe(row);
        }),
    );
  await expect.poll(shownShare, { timeout: 10_000 }).toBeGreaterThan(0.99);
});

test("a line of 500 emoji is sent whole, and saving a note neither fetches nor drops it", async () => {
  const { page } = (await newTable()).ana;
  const line = "🐟".repeat(500);
  await tab(page, "Chat").click();
  await page.getByLabel("Message").focus();
  await page.keyboard.insertText(line);
  await page.keyboard.press("Enter");
  await chat(page).getByText(line).waitFor();

  await page.route("**/talk", (route) => route.abort());
  await tab(page, "Notes").click();
  const saved = page.waitForResponse("**/notes?*");
  await page.getByLabel("Private notes").focus();
  await page.keyboard.insertText(line.repeat(3));
  expect(await (await saved).json()).toMatchObject({ chat: [], notes: line.repeat(3) });
  await page.getByText("Saved. Only you").waitFor();
  await tab(page, "Chat").click();
  await chat(page).getByText(line).waitFor();
});

test("a player who resigns can read the conventions, but not edit them", async () => {
  const [{ page, api }, ben] = [await signedIn("Ana"), await signUp("Ben")];
  const { id } = await api.create({ game: "literature", seats: 4 });
  await ben.join(id);
  await api.call("POST", `/api/games/${id}/fill`, { level: "easy" });
  await page.goto(`/g/${id}`);
  await tab(page, "Chat").click();
  await page.getByText("Conventions: none pinned").click();
  const edit = page.getByRole("button", { name: "Edit our conventions" });
  await edit.waitFor();
  await api.call("POST", `/api/games/${id}/resign`, {});
  await edit.waitFor({ state: "detached" });
  expect(await page.getByText("Nothing pinned.").count()).toBe(2);
});

test("in a lobby, people chat and a team pins conventions that its rivals can read", async () => {
  const [ana, ben] = [await signedIn("Ana", PHONE), await signedIn("Ben", PHONE)];
  const { id } = await ana.api.create({ game: "literature", seats: 6 });
  await ben.api.join(id, 1);
  await Promise.all([ana, ben].map(({ page }) => page.goto(`/g/${id}`)));
  await say(ben.page, "Who else is coming?");
  await chat(ana.page).getByText("Who else is coming?").waitFor();

  await ana.page.getByText("Conventions: none pinned").click();
  await ana.page.getByRole("button", { name: "Edit our conventions" }).click();
  await ana.page.getByLabel("Our conventions").fill("Asking back means two cards");
  await ana.page.getByRole("button", { name: "Pin", exact: true }).click();
  await ben.page.getByText("Conventions: 1 pinned").click();
  const rivals = ben.page
    .getByRole("group")
    .getByRole("region")
    .filter({ hasText: "Asking back means two cards" });
  await rivals.waitFor();
  expect(await rivals.getByRole("button").count()).toBe(0);
});

test("a line whose answer is lost is said once, even after a reload", async () => {
  const { id, ana } = await newTable();
  const { page, api } = ana;
  await page.route("**/api/games/*/chat", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await tab(page, "Chat").click();
  await page.getByLabel("Message").fill("Hello");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").waitFor();
  await page.reload();
  await tab(page, "Chat").click();
  await page.getByLabel("Message").press("Enter");
  await expect.poll(() => page.getByLabel("Message").inputValue()).toBe("");
  expect(await api.call("GET", `/api/games/${id}/talk`)).toMatchObject({
    chat: [{ text: "Hello" }],
  });
});

test("a note written offline is sent from any page, and never over another device's", async () => {
  const { id, ana } = await newTable();
  const { page, api } = ana;
  const talk = () => api.call("GET", `/api/games/${id}/talk`);
  await tab(page, "Notes").click();
  await page.getByText("Saved. Only you").waitFor();
  await api.call("POST", `/api/games/${id}/notes`, { text: "From the phone" });
  await page.getByLabel("Private notes").fill("From the desk");
  await page
    .getByRole("group", { name: "The other version" })
    .getByText("From the phone")
    .waitFor();
  expect(await page.getByLabel("Private notes").inputValue()).toBe("From the desk");
  await page.getByRole("button", { name: "Keep both" }).click();
  await expect.poll(talk).toMatchObject({ notes: "From the phone\nFrom the desk" });

  await page.route("**/notes?*", (route) => route.abort());
  await page.getByLabel("Private notes").fill("In a tunnel");
  await page.getByText("Kept on this device only.").waitFor();
  await page.goto("/");
  await page.unrouteAll();
  await expect.poll(talk).toMatchObject({ notes: "In a tunnel" });
});

test("a draft of conventions stays with its team, and meets a teammate's newer text", async () => {
  const [{ page, api }, ben] = [await signedIn("Ana", PHONE), await signUp("Ben")];
  const { id } = await api.create({ game: "literature", seats: 6 });
  await ben.join(id, 2);
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  await page.goto(`/g/${id}`);
  await page.getByText("Conventions: none pinned").click();
  await button("Edit our conventions").click();
  await page.getByLabel("Our conventions").fill("Low first");

  await api.call("POST", `/api/games/${id}/swap`, { from: 0, to: 1 });
  await button("Edit our conventions").waitFor();
  await ben.call("POST", `/api/games/${id}/conventions`, { text: "High first" });
  await api.call("POST", `/api/games/${id}/swap`, { from: 1, to: 0 });
  await button("Pin").click();
  await page.getByRole("group", { name: "The other version" }).getByText("High first").waitFor();
  expect(await page.getByLabel("Our conventions").inputValue()).toBe("Low first");
  await button("Keep mine").click();
  await expect
    .poll(() => api.call("GET", `/api/games/${id}/talk`))
    .toMatchObject({ conventions: ["Low first", ""] });
});

test("a spectator is offered no chat, notes, plan or action on a player", async () => {
  const { id } = await newTable();
  const page = await newPerson();
  await page.goto(`/g/${id}`);
  await tab(page, "Players").click();
  expect(await page.getByRole("tab").allInnerTexts()).toEqual(["Log", "Players", "Rules"]);
  expect(await page.getByRole("button", { name: /Nudge|Mute|Resign/ }).count()).toBe(0);
});
