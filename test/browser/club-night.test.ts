import { expect, test } from "vitest";
import { PHONE, useBrowser } from "../support/browser.ts";
import { useSite } from "../support/site.ts";

const { server } = useSite();
const { signedIn } = useBrowser(server);

test("an organiser sets a game night, comes to it, and is taken to a table with a bot", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  const house = { name: "Shoal", game: "fish-eat-fish", seats: 2 };
  const { id } = await api.call("POST", "/api/clubs", house);
  await page.goto(`/c/${id}`);
  await page.getByRole("button", { name: "Organise" }).click();
  await page.getByRole("tab", { name: "Night" }).click();
  const start = await page.evaluate(() => new Date().toLocaleString("sv").slice(0, 16));
  await page.getByLabel(/^Date and time in/).fill(start.replace(" ", "T"));
  await page.getByRole("button", { name: "Set the game night" }).click();
  await page.getByRole("button", { name: "I’m here" }).click();
  await page.getByRole("button", { name: "Start now with a bot" }).click();
  await page.waitForURL(/\/g\//);
  const { night } = await api.call("GET", `/api/clubs/${id}`);
  expect(page.url()).toContain(`/g/${night.yourTable}`);
});
