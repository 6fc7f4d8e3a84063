import type { Locator, Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import type { Client } from "../support/api.ts";
import { expectAccessible } from "../support/axe.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite({ BOT_PACE: "50" });
const { newPerson, signedIn } = useBrowser(server);

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const sheet = (page: Page) => page.getByRole("dialog", { name: "Take over a seat" });
const refusal = (page: Page) => sheet(page).getByRole("alert").innerText();

/** Everyone else moves promptly until a bot stands in for `seat`. */
async function playWithout(seat: number, id: string, others: Client[]) {
  async function step() {
    for (const player of others) {
      const { legal } = await player.look(id);
      if (legal.length > 0) await player.move(id, legal[0]);
    }
    return (await others[0].look(id)).seats[seat];
  }
  await expect.poll(step, { timeout: 60_000, interval: 250 }).toMatchObject({ presence: "absent" });
  // Their clocks run on, and a host whom a bot stood in for would be host no longer.
  const keepingUp = setInterval(() => step().catch(() => undefined), 5000);
  onTestFinished(() => clearInterval(keepingUp));
}

test("the host offers an absent player's seat, its owner can cancel, and one newcomer gets it", async () => {
  const [ana, ben, chi] = [
    await signedIn("Ana", PHONE),
    await signedIn("Ben", PHONE),
    await signedIn("Chi"),
  ];
  const id = await startGame([ana.api, ben.api, chi.api], { secondsPerMove: 10 });
  for (const { page } of [ana, ben, chi]) await page.goto(`/g/${id}`);
  await playWithout(1, id, [ana.api, chi.api]);

  await button(ana.page, "More").click();
  await ana.page.getByRole("tab", { name: "Players" }).click();
  const row = ana.page.getByRole("tabpanel", { name: "Players" }).getByRole("listitem").nth(1);
  async function offer() {
    await row.getByRole("button", { name: "Offer this seat" }).click();
    return row.getByRole("textbox", { name: "Link to Ben's seat" }).inputValue();
  }
  const cancelled = await offer();
  await chi.page.getByText("A link is out for a newcomer to take Ben's seat.").waitFor();
  expect(await button(chi.page, "Cancel the link").count()).toBe(0);
  await button(ben.page, "Cancel the link").click();
  await chi.page.getByText("A link is out").waitFor({ state: "detached" });
  await offer();
  await row.getByRole("button", { name: "Cancel the link" }).click();
  const link = await offer();
  await expectAccessible(ana.page, "a seat on offer");

  await chi.page.goto(link);
  expect(await refusal(chi.page)).toMatch(/^You already have a seat/);

  const dev = await newPerson(PHONE);
  await dev.goto(cancelled);
  await dev.getByRole("textbox", { name: "Your name" }).fill("Dev");
  await button(dev, "Take the seat").click();
  expect(await refusal(dev)).toMatch(/^This link has been used or cancelled/);

  const eve = await newPerson(PHONE);
  await eve.goto(link);
  const signIn = sheet(eve).getByRole("link", { name: "Sign in" });
  await signIn.waitFor();
  await expectAccessible(eve, "taking a seat over");
  await signIn.click();
  const pairing = await (await signUp("Eve")).request("POST", "/api/me/pairing", {});
  await eve.getByRole("textbox", { name: "Code", exact: true }).fill((await pairing.json()).code);
  await button(eve, "Sign in with code").click();
  await sheet(eve).getByText("Ana offers you Ben's seat").waitFor();
  expect(eve.url()).toBe(link);

  await dev.goto(link);
  await sheet(dev).getByText("Ana offers you Ben's seat").waitFor();
  await button(dev, "Take the seat").click();
  await dev.getByText("The seat is yours.").waitFor();
  expect(dev.url()).toBe(`${server.url}/g/${id}`);
  expect(await (await dev.request.get(`/api/games/${id}`)).json()).toMatchObject({ you: 1 });
  await row.getByText("Dev").waitFor();
  await ben.page.getByText("Already seated?").waitFor();

  await ben.page.goto(link);
  expect(await refusal(ben.page)).toBe(
    "This link has been used or cancelled. Ask Ana for another.",
  );
});

test("an invitation and a game under way both ask a stranger whether they are already seated", async () => {
  const [ana, ben] = [await signUp("Ana"), await signUp("Ben")];
  const { id } = await ana.create();
  const page = await newPerson(PHONE);
  await page.goto(`/g/${id}`);
  const signIn = (within: Locator) =>
    within.getByRole("link", { name: "Sign in" }).getAttribute("href");
  expect(await signIn(page.getByRole("region", { name: "Already seated?" }))).toBe(
    `/sign-in?next=/g/${id}`,
  );
  expect(await page.getByText("Open in your browser").count()).toBe(0);

  await ben.join(id);
  await page.getByText("Already seated?").waitFor();
  expect(await signIn(page.getByRole("main"))).toBe(`/sign-in?next=/g/${id}`);
});

test("a chat app's browser offers the way out, and still lets a guest join", async () => {
  const ana = await signUp("Ana");
  const { id } = await ana.create({ seats: 3 });
  const userAgent = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile Safari/537.36";
  const page = await newPerson({
    ...PHONE,
    userAgent,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.goto(`/g/${id}`);
  const wayOut = page.getByRole("link", { name: "Open in your browser" });
  expect(await wayOut.getAttribute("href")).toBe(
    `intent://${new URL(server.url).host}/g/${id}#Intent;scheme=http;end`,
  );
  await page.getByText("Nothing opened?").click();
  await button(page, "Copy link").click();
  await page.getByText("The link is copied.").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${server.url}/g/${id}`);

  await page.getByRole("textbox", { name: "Your name" }).fill("Ben");
  await button(page, "Join the game").click();
  await wayOut.waitFor({ state: "detached" });
  expect((await ana.look(id)).seats[1]).toMatchObject({ name: "Ben" });
});
