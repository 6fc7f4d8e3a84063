import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { halfSuitOf, halfSuitsIn } from "../../shared/games/literature/cards.ts";
import { halfSuitName } from "../../shared/games/literature/words.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";
import {
  button,
  claimSheet,
  fillClaim,
  gaps,
  heldCards,
  seats,
  sendClaim,
  tryToAskOrPass,
  tryToClaim,
} from "./literature-steps.ts";

const { server, signUp } = useSite({ BOT_PACE: "1" });
const { signedIn } = useBrowser(server);

const halfOf = (card: string) => halfSuitName(halfSuitOf("no-8s", card));

/** Four people and no bots, so that nothing moves unbidden. `first` has the turn. */
async function quietTable(options = {}) {
  const people = [await signedIn("Ana", PHONE), await signedIn("Ben", PHONE)];
  const clients = [...people.map(({ api }) => api), await signUp("Chi"), await signUp("Dev")];
  const id = await startGame(clients, { game: "literature", options });
  for (;;) {
    const [seat] = (await clients[0].look(id)).waitingOn;
    if (seat < 2) {
      await Promise.all(people.map(({ page }) => page.goto(`/g/${id}`)));
      return { id, first: people[seat], second: people[1 - seat] };
    }
    // The turn is handed on by asking a person with a page for a card that they lack.
    const target = 3 - seat;
    const { view } = await clients[target].look(id);
    const asks = (await clients[seat].look(id)).legal.filter((move) =>
      move.startsWith(`ask ${target} `),
    );
    await clients[seat].move(
      id,
      asks.find((move) => !view?.hand.includes(move.slice(-2))) ?? asks[0],
    );
  }
}

test("two people and four bots play to the end, with a wrong claim made out of turn", async () => {
  const people = [await signedIn("Ana", PHONE), await signedIn("Ben")];
  const id = await startGame(
    people.map(({ api }) => api),
    { game: "literature", seats: 6 },
  );
  while ((await people[0].api.look(id)).status === "open") await people[0].api.addBot(id);
  await Promise.all(people.map(({ page }) => page.goto(`/g/${id}`)));

  let blunder: string | null = null;
  let asks = 0;
  await expect
    .poll(
      async () => {
        const [seat] = (await people[0].api.look(id)).waitingOn;
        if (seat === undefined) return "over";
        if (seat > 1) return "a bot's turn";
        const { view, legal } = await people[seat].api.look(id);
        const [card] = view?.hand ?? [];
        if (card && blunder === null) {
          // An opponent holds one of its cards, so this claim cannot be right.
          await tryToClaim(people[1 - seat].page, halfOf(card));
          const { log } = await people[0].api.look(id);
          const made = log.find((entry) => entry.seat === 1 - seat && entry.event.kind === "claim");
          const half = halfSuitsIn("no-8s").find((one) => one === made?.event.half);
          if (half) blunder = `${["Ben", "Ana"][seat]} claimed the ${halfSuitName(half)} wrongly`;
          return "claiming out of turn";
        }
        // Guessing after a few asks keeps the game short. Asking remains for when no guess can be entered.
        if (card && (legal.length === 0 || ++asks > 6))
          await tryToClaim(people[seat].page, halfOf(card));
        await tryToAskOrPass(people[seat].page);
        return "playing";
      },
      { interval: 20, timeout: 120_000 },
    )
    .toBe("over");

  const { scores } = await people[0].api.look(id);
  expect(scores[0] + scores[1]).toBe(8);
  for (const { page } of people) {
    await page.getByRole("region", { name: "Result" }).waitFor();
    await page.getByRole("button", { name: "Board", exact: true }).click();
    await button(page, `Kelp ${scores[0]}, Coral ${scores[1]}. Show the claims`).click();
    expect(await page.getByRole("list", { name: "Who held each card" }).count()).toBe(8);
  }
  const told = await Promise.all(
    people.map(({ page }) => page.getByRole("dialog", { name: "Claims so far" }).innerText()),
  );
  expect(told.join()).toContain(blunder);
}, 150_000);

test("an illegal tap says why, and an ask by keyboard is sent only once confirmed", async () => {
  const { id, first } = await quietTable();
  const { page, api } = first;
  const { moveCount } = await api.look(id);
  await heldCards(page).first().click();
  await page.getByText(/^You hold that card/).waitFor();
  await gaps(page).first().press("Enter");
  await seats(page, /^You,/).press("Enter");
  await page.getByText("Ask someone on the other team.").waitFor();
  await seats(page, /can be picked/)
    .first()
    .press("Enter");
  await page
    .getByText(/^Ask \w+ for the .*\? (A miss gives them the turn|They are certain to have it)/)
    .waitFor();
  expect((await api.look(id)).moveCount).toBe(moveCount);
  await button(page, "Confirm").press("Enter");
  await expect.poll(async () => (await api.look(id)).moveCount).toBe(moveCount + 1);
});

test("a claim keeps its rows through an ask in its half-suit, and waits to be checked", async () => {
  const { id, first, second } = await quietTable();
  const { legal, moveCount } = await first.api.look(id);
  await button(second.page, "Claim").click();
  await fillClaim(second.page, halfOf(legal[0].slice(-2)));
  expect(await sendClaim(second.page).isEnabled()).toBe(true);

  await first.api.move(id, legal[0]);
  await claimSheet(second.page).getByText("Meanwhile:").waitFor();
  expect(await sendClaim(second.page).isEnabled()).toBe(false);
  // A card that the ask took from this hand needs a new holder.
  const sheet = claimSheet(second.page);
  const unnamed = sheet.getByRole("radio", { checked: false });
  expect(await unnamed.count()).toBeLessThanOrEqual(1);
  for (const radio of await unnamed.all()) await radio.click();
  await button(second.page, "Checked").click();
  await sendClaim(second.page).click();
  await expect.poll(async () => (await first.api.look(id)).moveCount).toBe(moveCount + 2);
});

test("a guess that was set aside outlasts a reload, and is not sent until it is checked", async () => {
  const { id, first } = await quietTable();
  const { page, api } = first;
  const { legal, moveCount } = await api.look(id);
  await button(page, "Claim").click();
  await fillClaim(page, halfOf(legal[0].slice(-2)));
  await page.reload();

  await gaps(page).first().click();
  await seats(page, /can be picked/)
    .first()
    .click();
  await button(page, "Claim").click();
  await claimSheet(page).getByText("You set this claim aside earlier.").waitFor();
  await sendClaim(page).press("Enter");
  await page.getByText("First check the claim that you set aside.").waitFor();
  await button(page, "Checked").press("Enter");
  await sendClaim(page).press("Enter");
  await expect.poll(async () => (await api.look(id)).moveCount).toBe(moveCount + 1);
});

test("a claim leaves no ask ready under its button", async () => {
  const { id, first } = await quietTable({ wrongClaimLosesTurn: false });
  const { page, api } = first;
  const { legal } = await api.look(id);
  await gaps(page).first().click();
  await seats(page, /can be picked/)
    .first()
    .click();
  await button(page, "Claim").click();
  await fillClaim(page, halfOf(legal[legal.length - 1].slice(-2)));
  await sendClaim(page).press("Enter");
  await page.getByText(/^Pick an opponent to ask for the/).waitFor();
  expect(await button(page, "Confirm").isEnabled()).toBe(false);
});

/** Once scrolled to, nothing cuts off or covers any edge of it. */
async function expectInSight(part: Locator) {
  const edgesShow = () =>
    part.evaluate((element) => {
      element.scrollIntoView({ block: "center" });
      const { x, y, width, height } = element.getBoundingClientRect();
      const edges = [
        [x + 2, y + height / 2],
        [x + width - 2, y + height / 2],
        [x + width / 2, y + 2],
        [x + width / 2, y + height - 2],
      ];
      return edges.every(([across, down]) =>
        element.contains(document.elementFromPoint(across, down)),
      );
    });
  await expect.poll(edgesShow).toBe(true);
}

test("at 200% text on a phone, every half-suit opens, and it and Confirm can be seen whole", async () => {
  const { page } = (await quietTable()).first;
  await gaps(page).first().waitFor();
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await gaps(page).last().click();
  await seats(page, /can be picked/)
    .first()
    .click();
  const rows = await page.getByRole("region", { name: "Your hand" }).getByRole("group").all();
  for (const part of [...rows, button(page, "Confirm")]) await expectInSight(part);
  for (const half of await page.getByRole("button", { name: /: you hold / }).all()) {
    await half.locator(".lit-pip").first().click();
    expect(await half.getAttribute("aria-expanded")).toBe("true");
  }
  await button(page, "Claim").click();
  await fillClaim(page, "low clubs");
  for (const half of halfSuitsIn("no-8s")) await expectInSight(button(page, halfSuitName(half)));
  await expectInSight(sendClaim(page));
});
