import { expect, test } from "vitest";
import { expectAccessible } from "../support/axe.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { leadAgainstBots } from "../support/play.ts";
import { useSite } from "../support/site.ts";
import { check, GAMES, LONGEST, NAMES, press, visit } from "./access-steps.ts";
import { coach, followLesson, hurry, openHint } from "./learn-steps.ts";

const { server, signUp } = useSite({ BOT_PACE: "0" });
const { newPerson, signedIn } = useBrowser(server);

/** A game of two people and some bots, which both people resign after a few dozen moves. */
async function finishedGame(game: string, seats: number) {
  const people = [await signUp(LONGEST), await signUp(NAMES[0])];
  const { id } = await people[0].create({ game, seats });
  await people[1].join(id);
  for (let seat = 2; seat < seats; seat++)
    await people[0].call("POST", `/api/games/${id}/bots`, { level: "easy" });
  while ((await people[0].look(id)).moveCount < 40) {
    for (const person of people) {
      const { legal, waitingOn, you } = await person.look(id);
      const move = legal.find((notation) => notation.includes("x")) ?? legal[0];
      if (waitingOn.some((seat) => seat === you))
        // A bot may move in between.
        await person.move(id, move).catch((error) => expect(String(error)).toContain("409"));
    }
  }
  return { id, people };
}

test.each([
  ["fish-eat-fish", undefined],
  ["literature", /Claim them/],
])("the lesson in %s is accessible", async (game, until) => {
  const page = await newPerson(PHONE);
  await hurry(page);
  await page.goto(`/learn/${game}`);
  await coach(page).waitFor();
  await expectAccessible(page, "the first step");
  // Lessons share their last page, so only one is followed that far.
  await followLesson(page, until);
  await expectAccessible(page, until ? "a later step" : "the farewell");
});

test.each(GAMES)("a hint in %s is accessible", async (game) => {
  const { page, api } = await signedIn(LONGEST, PHONE);
  const id = await leadAgainstBots(api, { game, seats: 4 });
  await page.goto(`/g/${id}`);
  await openHint(page);
  await expectAccessible(page, "a hint");
});

test.each([
  ["fish-eat-fish", 5],
  ["literature", 8],
])("a review of %s at a table of %i is accessible", async (game, seats) => {
  const { id, people } = await finishedGame(game, seats);
  for (const person of people) await person.call("POST", `/api/games/${id}/resign`, {});
  await expect
    .poll(async () => (await people[0].look(id)).status, { timeout: 30_000 })
    .toBe("over");
  const page = await newPerson(PHONE);
  await page.goto(`/review/${id}`);
  await page.getByRole("slider", { name: "Move", exact: true }).fill("30");
  await check(page, "every hand open", "Analysis");
  await press(page, "Analysis");
  await check(page, "the analysis", "Turning points");
  await page.getByRole("tab", { name: "Share" }).click();
  await check(page, "sharing", "Save the record");
  await page.setViewportSize({ width: 1200, height: 760 });
  await page.getByRole("complementary").getByRole("tab", { name: "Moves" }).click();
  await expectAccessible(page, "the moves, on a desktop");
});

test("opening a record is accessible, and so is its refusal", async () => {
  const page = await newPerson(PHONE);
  await visit(page, "/review", "Choose a record");
  await page.getByLabel("Or paste its text").fill(LONGEST.repeat(3));
  await press(page, /^Open$/);
  await page.getByRole("alert").getByText(/\w/).waitFor();
  await expectAccessible(page, "a refused record");
});
