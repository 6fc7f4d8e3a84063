import { expect, test } from "vitest";
import { PHONE, useBrowser } from "../support/browser.ts";
import { useSite } from "../support/site.ts";

const { server } = useSite({ OPEN_TABLES: "off" });
const { newPerson } = useBrowser(server);

test("a site without open tables offers none, and says so to someone who has the address", async () => {
  const page = await newPerson(PHONE);
  const asked = page.waitForResponse("**/api/queues");
  await page.goto("/");
  await (await asked).finished();
  await page.getByRole("link", { name: "Start a club" }).waitFor();
  expect(await page.getByRole("link", { name: "Find a game" }).count()).toBe(0);

  await page.goto("/find");
  await page.getByText("This site has no open tables.").waitFor();
  expect(await page.getByRole("button", { name: "Find a game" }).count()).toBe(0);
  expect(await page.getByRole("heading", { name: "At an open table" }).count()).toBe(0);
});
