import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible } from "../support/axe.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { useSite } from "../support/site.ts";
import { tourFish, tourFishEatFish } from "./board-states.ts";

const { server } = useSite();
const { newPerson } = useBrowser(server);

const CRAMPED = [
  { width: 320, height: 568 },
  { width: 640, height: 360 },
];
/** The states in which each board has the most to show. */
const FULLEST = ["contest", "ask"];

/** The move in words and its button are in sight without scrolling, on a small phone either way up. */
async function expectConfirmInSight(page: Page) {
  for (const size of CRAMPED) {
    await page.setViewportSize(size);
    const bar = await page.locator(".confirm-bar").evaluate((element) => {
      const { bottom, height } = element.getBoundingClientRect();
      return { bottom: bottom + scrollY, height };
    });
    expect(bar.bottom).toBeLessThanOrEqual(size.height);
    expect(bar.height).toBeLessThan(size.height / 4);
  }
  await page.setViewportSize(PHONE.viewport);
}

/** At 200% text the headline has the phone's width, and Confirm keeps to the screen as it scrolls. */
async function expectRoomForLargeText(page: Page, state: string) {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  for (const top of [300, 0]) {
    await page.evaluate((y) => scrollTo(0, y), top);
    const bottom = await page
      .locator("[data-tap=confirm]")
      .evaluate((element) => element.getBoundingClientRect().bottom);
    expect(bottom, state).toBeLessThanOrEqual(641);
  }
  expect((await page.locator(".status-words").boundingBox())?.width).toBeGreaterThan(300);
  await page.evaluate(() => (document.documentElement.style.fontSize = ""));
  await page.setViewportSize(PHONE.viewport);
}

test.for([
  { game: "Fish Eat Fish", tour: tourFishEatFish },
  { game: "Fish", tour: tourFish },
])(
  "every state of $game is accessible, with a full table of awkward names",
  { timeout: 120_000 },
  async ({ tour }) => {
    const page = await newPerson(PHONE);
    await tour(page, server.url, async (state) => {
      await expectAccessible(page, state);
      if (!FULLEST.includes(state)) return;
      await expectConfirmInSight(page);
      await expectRoomForLargeText(page, state);
    });
  },
);
