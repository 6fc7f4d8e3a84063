import type { Page } from "playwright-core";
import { expect, test, vi } from "vitest";
import { moveOnBoard } from "../support/board.ts";
import { INSTALLING, PHONE, useBrowser } from "../support/browser.ts";
import { installed } from "../support/device.ts";
import { leadAgainstBots, startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";
import { coach, followLesson, followPointer, hurry, openHint, pointed } from "./learn-steps.ts";
import { button, fillClaim, seats, sendClaim } from "./literature-steps.ts";

const { server, signUp } = useSite({ BOT_PACE: "0" });
const { newPerson, signedIn } = useBrowser(server);

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const says = (page: Page, words: RegExp) => coach(page).getByText(words).waitFor();

test("Fish Eat Fish is learnt offline and without a name, and a stray move costs nothing", async () => {
  const page = await newPerson({ ...PHONE, ...INSTALLING });
  await hurry(page);
  // As on iOS 16.
  await page.addInitScript(() => Reflect.deleteProperty(HTMLElement.prototype, "togglePopover"));
  await page.goto("/");
  await installed(page);
  await page.context().setOffline(true);
  await page.goto("/learn/fish-eat-fish");

  await moveOnBoard(page, "a5xb4");
  await says(page, /A fine move for a real game/);
  await page.getByRole("button", { name: "b4: neutral fish" }).waitFor();

  await followLesson(page, /Ouch/);
  await page.reload();
  await says(page, /Ouch/);
  await page.getByText("It is a tie at 3").first().waitFor();
  await followLesson(page, /Chomp/);
  await page.getByRole("button", { name: "b4: your stack of 8" }).waitFor();
  await followLesson(page);
  await link(page, "Play with friends").waitFor();
  await button(page, "Start again").click();
  await says(page, /You are red/);
});

test("the lesson can be followed in another language", async () => {
  const page = await newPerson({ ...PHONE, locale: "en-XA" });
  await hurry(page);
  await page.goto("/learn/fish-eat-fish");
  for (let tap = 0; tap < 9; tap++) {
    await followPointer(page);
    expect(await page.locator("main").innerText()).not.toMatch(/[a-z]{2}/);
  }
  await page.locator('[data-tap="card:2"]').waitFor();
});

test("Fish is learnt from an invitation, which the lesson returns to", async () => {
  const { id } = await (await signUp("Ana")).create({ game: "literature", seats: 4 });
  const page = await newPerson(PHONE);
  await hurry(page);
  await page.goto(`/g/${id}`);
  await link(page, "Learn in two minutes").click();
  expect(await link(page, "Skip").getAttribute("href")).toBe(`/g/${id}`);

  await followLesson(page, /Claim them/);
  await button(page, "Claim").click();
  await fillClaim(page, "low clubs");
  await sendClaim(page).click();
  await says(page, /only practice/);

  await followLesson(page, /which high spade/);
  expect(await pointed(page).count()).toBe(0);
  await page.getByRole("button", { name: /^high spades: you hold/ }).click();
  await page.getByRole("button", { name: /^king of spades/i }).click();
  await seats(page, /^Finn/).click();
  await button(page, "Confirm").click();
  await says(page, /no luck needed/);

  await followLesson(page);
  await link(page, "Back to your table").click();
  await page.getByRole("heading", { name: "Ana invites you to Fish" }).waitFor();
});

test.each([
  ["fish-eat-fish", 2, /^Place a fish on/],
  ["literature", 4, /^(Ask .+ for|Claim|Pass) the/],
])("a hint in %s gives a reason, and points the way to its move", async (game, count, advice) => {
  const { page, api } = await signedIn("Ana", PHONE);
  const id = await leadAgainstBots(api, { game, seats: count });
  await page.goto(`/g/${id}`);
  const sheet = await openHint(page);
  expect(await sheet.getByRole("heading", { level: 3 }).innerText()).toMatch(advice);
  expect(await sheet.getByRole("listitem").first().innerText()).toMatch(/\w+ .*\.$/);

  const { moveCount, you } = await api.look(id);
  await sheet.getByRole("button", { name: "Show me on the board" }).click();
  for (let last = false; !last;) {
    last = /^(Confirm|Claim the)/.test(await pointed(page).innerText());
    await followPointer(page);
  }
  await vi.waitFor(async () => {
    const since = await api.call("GET", `/api/games/${id}?since=${moveCount}`);
    expect(since).toMatchObject({
      log: expect.arrayContaining([expect.objectContaining({ seat: you })]),
    });
  }, 20_000);
});

test("there is no hint against a person or in the memory game, but a newcomer is offered the lesson", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  const ben = await signUp("Ben");
  const duel = await startGame([api, ben]);
  const [first] = (await ben.look(duel)).legal;
  if (first) await ben.move(duel, first);
  await page.goto(`/g/${duel}`);
  await link(page, "Learn").waitFor();
  expect(await button(page, "Hint").count()).toBe(0);

  await link(page, "Learn").click();
  await link(page, "Skip").click();
  await page.getByText(/^Your move: /).waitFor();
  expect(await link(page, "Learn").count()).toBe(0);

  const options = { history: "recent" };
  const id = await leadAgainstBots(api, { game: "literature", seats: 4, options });
  await page.goto(`/g/${id}`);
  await page.getByText(/^Your move: /).waitFor();
  expect(await button(page, "Hint").count()).toBe(0);
});

test("the rules page follows the table's options, and owns up to the rules that are ours", async () => {
  const options = { sharks: 1, stackLimit: 5 };
  const { id } = await (await signUp("Ana")).create({ options });
  const page = await newPerson(PHONE);
  await page.goto(`/rules/fish-eat-fish?table=${id}`);
  await page.getByText("A stack holds 5 fish in this game.").waitFor();
  await page
    .getByRole("region", { name: "At this table" })
    .getByText("Each hand has one shark.")
    .waitFor();
  const text = await page.getByRole("article").innerText();
  expect(text).toContain("the same 11 cards");
  expect(text).toContain("† marks a rule of our own");
  expect(await link(page, "Learn in two minutes").getAttribute("href")).toBe(
    `/learn/fish-eat-fish?table=${id}`,
  );
});

test("the rules page shows the options in its address, if the game has them", async () => {
  const page = await newPerson(PHONE);
  await page.goto('/rules/fish-eat-fish?options={"stackLimit":5}');
  await page.getByText("A stack holds 5 fish in this game.").waitFor();
  for (const options of ['{"stackLimit":7}', "{"]) {
    await page.goto(`/rules/fish-eat-fish?options=${options}`);
    await page.getByText("Those options could not be read").waitFor();
    await page.getByText("Stacks grow without limit.").waitFor();
  }
});
