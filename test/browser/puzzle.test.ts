import { expect, test } from "vitest";
import { dailyDeduction } from "../../shared/games/literature/puzzles/daily.ts";
import { puzzleVoice } from "../../shared/games/literature/puzzles/words.ts";
import { DAY } from "../../shared/time.ts";
import { expectAccessible } from "../support/axe.ts";
import { INSTALLING, PHONE, useBrowser } from "../support/browser.ts";
import { installed } from "../support/device.ts";
import { useSite } from "../support/site.ts";

const { server } = useSite();
const { newPerson } = useBrowser(server);

test("the daily puzzle is solved offline and without a name, and its result is kept and shared", async () => {
  const monday = Date.UTC(2027, 0, 4);
  const { holder, solution } = dailyDeduction(monday / DAY);
  const page = await newPerson({
    ...PHONE,
    ...INSTALLING,
    timezoneId: "UTC",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.clock.setFixedTime(monday);
  await page.goto("/");
  await installed(page);
  await page.context().setOffline(true);
  await page.goto("/puzzle");

  await page.getByRole("radio", { name: puzzleVoice().names[holder] }).check();
  await expectAccessible(page, "a puzzle");
  await page.getByRole("button", { name: /holds the/ }).press("Enter");
  await page.getByRole("heading", { name: "That’s right!" }).waitFor();
  await page.reload();
  await page.getByText("Everyone else is known to lack it.").waitFor();
  expect(await page.locator(".lit-solution li").count()).toBe(solution.length);

  await page.getByRole("button", { name: "Share" }).click();
  await page.getByText("Your result is copied.").waitFor();
  expect(await page.evaluate("navigator.clipboard.readText()")).toBe(
    `Longline’s Fish puzzle, 2027-01-04 ●○○○○○○\nSolved! 1 day in a row. ${new URL("/puzzle", page.url())}`,
  );

  await page.getByRole("link", { name: "Practise" }).click();
  await page.getByRole("radio", { name: "Gill" }).check();
  await page.getByRole("button", { name: /holds the/ }).press("Enter");
  await page.getByRole("button", { name: "Next puzzle" }).press("Enter");
  await page.getByRole("radio", { name: "Gill", checked: false }).waitFor();
});
