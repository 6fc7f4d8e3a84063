import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { Client } from "../support/api.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { foundClub, lookAtClub, resignAll, seasonedClub, tellClub } from "../support/club.ts";
import { playUntil } from "../support/self-play.ts";
import { useSite } from "../support/site.ts";

const { server, hooks, signUp } = useSite({ BOT_PACE: "0" });
const { newPerson, signedIn } = useBrowser(server);

const NAMES = "Ben Chi Dev Eva Femi Gus Hana Ivo Jo Kai Lena Mo Nia".split(" ");

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const turnTo = (page: Page, name: string) => page.getByRole("tab", { name, exact: true }).click();
const shows = (page: Page, text: string | RegExp) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();
/** As when a phone is picked up again. */
const wake = (page: Page) => page.evaluate(`document.dispatchEvent(new Event("visibilitychange"))`);

/** The same device, through the API. */
async function apiOf(page: Page) {
  const cookies = await page.context().cookies();
  return new Client(server.url, cookies.find(({ name }) => name === "longline").value);
}

test("fourteen join by one link, two tables start by themselves, and their results are counted and posted", async () => {
  const ana = await newPerson(PHONE);
  await ana.goto("/");
  await ana.getByRole("link", { name: "Start a club" }).click();
  await ana.getByLabel("Club name").fill("Thursday Fish");
  await ana.getByLabel("Your name").fill("Ana");
  await press(ana, "Start the club");
  const link = await ana.getByLabel("The club’s link").inputValue();
  const id = new URL(link).pathname.split("/")[2];
  const members = [await apiOf(ana)];
  await members[0].call("PUT", `/api/clubs/${id}/webhook`, {
    url: `${hooks.origin}/club`,
    service: "slack",
  });
  await press(ana, "I’m in for the next game");
  await shows(ana, "1 is in, and the game needs 5 more.");

  const ben = await newPerson(PHONE);
  await ben.goto(link);
  await ben.getByLabel("Your name").fill(NAMES[0]);
  await press(ben, "Join the club");
  await press(ben, "I’m in for the next game");
  await shows(ben, "2 are in, and the game needs 4 more.");
  members.push(await apiOf(ben));
  for (const name of NAMES.slice(1)) {
    const member = await signUp(name);
    await tellClub(member, id, "join");
    await tellClub(member, id, "queue", { wants: "once" });
    members.push(member);
  }

  await shows(ben, "Your game");
  await wake(ana);
  await shows(ana, "Fish for 6 · 14 members");
  await shows(ana, "2 are in, and the game needs 4 more.");
  await ana.getByRole("link", { name: /Watch$/ }).waitFor();
  const { tables } = await lookAtClub(members[0], id);
  expect(tables.map(({ status }) => status)).toEqual(["playing", "playing"]);

  await ben.getByRole("link", { name: /(Play|Open)$/ }).click();
  await ben.getByRole("link", { name: "Back to Thursday Fish" }).waitFor();
  // Everyone resigns at Ben's table. At the other, one member plays on beside the bots.
  const [later, first] = tables;
  await resignAll(members, first.id);
  const seated = later.seats.map(({ member }) => members[Number(member) - 1]);
  await resignAll(seated.slice(1), later.id);
  await playUntil(later.id, [seated[0]]);
  await expect.poll(async () => (await lookAtClub(members[0], id)).season.games).toBe(2);
  await ben.getByRole("link", { name: "Back to the club" }).click();
  await shows(ben, /^2 games$/);
  const played = await ben.locator("tbody td:nth-child(3)").allInnerTexts();
  expect(played.join("")).toBe("11111111111100");
  await turnTo(ben, "Results");
  expect(await ben.getByRole("link", { name: /just now|ago/ }).count()).toBe(2);

  const posted = (words: RegExp) =>
    hooks.posts.flatMap(({ body }) => JSON.parse(body).text.match(words) ?? []).length;
  await expect.poll(() => posted(/ beat | drew|no winner/g)).toBe(2);
  await expect.poll(() => posted(/Standings in season 1/g)).toBeGreaterThan(0);
}, 120_000);

test("an organiser changes the terms, bars a member, replaces the link and closes the club", async () => {
  const [{ page, api }, ben] = [await signedIn("Ana", PHONE), await signedIn("Ben", PHONE)];
  const id = await foundClub([api, ben.api]);
  await ben.page.goto(`/c/${id}`);
  await page.goto("/");
  await page.getByRole("link", { name: "Thursday Fish" }).click();
  await press(page, "Organise");
  await page.getByLabel("Club name").fill("Friday Fish");
  await tellClub(api, id, "terms", { seats: 8, from: 0 });
  await press(page, "Save the terms");
  await shows(page, "changed elsewhere");
  await page.getByLabel("Club name").press("Enter");
  await page.getByRole("heading", { name: "Friday Fish" }).waitFor();
  await shows(page, "Fish for 8");

  await press(page, "Organise");
  await turnTo(page, "Members");
  await press(page, "Ben");
  await press(page, "Remove from the club");
  const told = shows(ben.page, "no longer a member");
  await press(page, "Remove and bar");
  await shows(page, "Lift the bar");
  await wake(ben.page);
  await told;
  await press(ben.page, "Join the club");
  await shows(ben.page, "has barred you");

  await turnTo(page, "Club");
  await press(page, "Replace the link");
  await press(page, "Yes, replace it");
  await shows(page, "This is the new one.");
  const link = await page.getByRole("dialog").getByLabel("The club’s link").inputValue();
  await wake(ben.page);
  await shows(ben.page, "link has been replaced");
  await ben.page.goto(link);
  await shows(ben.page, "You are invited");

  await press(page, "Close the club");
  await press(page, "Close for good");
  await shows(page, "The club is closed.");
  await wake(ben.page);
  await shows(ben.page, "It may have been closed.");
});

test("an organiser is asked before giving up their own role", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  const id = await foundClub([api, await signUp("Ben")]);
  await tellClub(api, id, "organisers", { member: 2, organiser: true });
  const organisers = async () =>
    (await lookAtClub(api, id)).members.filter(({ organiser }) => organiser).length;
  await page.goto(`/c/${id}`);
  await press(page, "Organise");
  await turnTo(page, "Members");
  await press(page, "Ana Organiser");
  await press(page, "Make an ordinary member");
  await shows(page, "Stop being an organiser?");
  expect(await organisers()).toBe(2);
  await press(page, "Yes, step down");
  await expect.poll(() => page.getByRole("dialog").count()).toBe(0);
  expect(await organisers()).toBe(1);
});

test("a member downloads a past season, sees the club offline, and leaves", async () => {
  const { page, api } = await signedIn("Dev");
  const { id } = await seasonedClub([
    ...(await Promise.all(["Ana", "Ben", "Chi"].map(signUp))),
    api,
  ]);
  await page.goto(`/c/${id}`);
  await turnTo(page, "Seasons");
  await page.getByRole("button", { name: /^Season 1/ }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download as CSV" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("Dev");

  await page.route(/\/api\/clubs\//, (route) => route.abort());
  await page.reload();
  await shows(page, "Offline, as last seen");
  await page.unrouteAll();
  await press(page, "Leave the club");
  await press(page, "Yes, leave");
  await shows(page, "You have left the club.");
  expect((await lookAtClub(api, id)).you).toBeNull();
});
