import { expect, test } from "vitest";
import { cardsOf, halfSuitOf } from "../../shared/games/literature/cards.ts";
import { cardName } from "../../shared/games/literature/words.ts";
import { useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";
import { sitAs } from "./board-states.ts";
import { gaps, placeOf, seats } from "./literature-steps.ts";

const { server, signUp } = useSite();
const { newPerson } = useBrowser(server);

const NAMES = ["Ana", "Ben", "Chi", "Dev", "Eli", "Fay"];

async function sitDown() {
  const players = await Promise.all(NAMES.map(signUp));
  const id = await startGame(players, { game: "literature" });
  const [seat] = (await players[0].look(id)).waitingOn;
  const page = await newPerson({
    viewport: { width: 360, height: 640 },
    reducedMotion: "no-preference",
  });
  await sitAs(page, players[seat], id);
  await gaps(page).first().waitFor();
  const { view, legal } = await players[seat].look(id);
  return { id, players, seat, page, hand: view?.hand ?? [], legal };
}

test("the whole hand is fanned on one line, and only the open half-suit shows what it lacks", async () => {
  const { page, hand } = await sitDown();
  expect(await page.locator(".lit-fan .lit-card").count()).toBe(hand.length);
  const tops = await page
    .locator(".lit-fan button")
    .evaluateAll((halves) => halves.map((half) => half.getBoundingClientRect().top));
  expect(new Set(tops).size).toBe(1);
  for (const card of [hand[0], hand[hand.length - 1]]) {
    await (await placeOf(page, card)).waitFor();
    const lacked = cardsOf("no-8s", halfSuitOf("no-8s", card)).filter((one) => !hand.includes(one));
    expect(await gaps(page).evaluateAll((all) => all.map((gap) => gap.dataset.tap))).toEqual(
      lacked.map((one) => `card:${one}`),
    );
  }
});

test("a seat shows its latest ask and a resignation, and a claim turns over card by card", async () => {
  const { id, players, seat, page, hand, legal } = await sitDown();
  const [, of, card] = legal[0].split(" ");
  await players[seat].move(id, legal[0]);
  await expect
    .poll(() => seats(page, /^You,/).getAttribute("aria-description"))
    .toContain(`You asked ${NAMES[Number(of)]} for the ${cardName(card)}`);

  const mate = (seat + 2) % 6;
  await players[mate].call("POST", `/api/games/${id}/resign`, {});
  await seats(page, new RegExp(`^${NAMES[mate]},.*, resigned`)).waitFor();

  const half = halfSuitOf("no-8s", hand[0]);
  await players[seat].move(id, `claim ${half} ${`${seat} `.repeat(6).trim()}`);
  const cards = page.locator(".lit-turning .lit-card");
  await cards.first().waitFor();
  const delays = await cards.evaluateAll((all) =>
    all.map((one) => parseFloat(getComputedStyle(one).animationDelay)),
  );
  expect(new Set(delays).size).toBe(6);
  await cards.first().waitFor({ state: "hidden" });
  expect(await page.locator(".lit-won > *").count()).toBe(1);
});
