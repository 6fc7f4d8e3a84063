import { expect, test } from "vitest";
import { expectAccessible } from "../support/axe.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite({ BOT_PACE: "60000" });
const { newPerson } = useBrowser(server);

test("a newcomer finds a game, waits at home, is seated, and greets the table", async () => {
  const page = await newPerson(PHONE);
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const [ben, ...others] = await Promise.all(["Ben", "Chi", "Dev", "Eli", "Fay"].map(signUp));
  const terms = { game: "literature", secondsPerMove: 86_400 };
  await ben.call("POST", "/api/me/search", terms);

  await page.goto("/");
  await page.getByRole("link", { name: "Find a game" }).click();
  await page.getByRole("radio", { name: /^Fish(?! Eat)/ }).check();
  await page.getByText("1 person is waiting").waitFor();
  await expectAccessible(page);
  await page.getByRole("textbox").fill("Ana");
  await button("Find a game").click();
  await page.getByText("1 other is waiting").waitFor();
  await page.getByRole("link", { name: "Longline" }).click();
  await page.getByRole("link", { name: "Play with friends" }).first().waitFor();
  await page.getByRole("link", { name: "Details" }).waitFor();
  await expectAccessible(page);

  for (const other of others) await other.call("POST", "/api/me/search", terms);
  await page.waitForURL(/\/g\//);
  await button("More").click();
  await page.getByRole("tab", { name: "Chat" }).click();
  await button("Good luck!").click();
  await page.getByRole("log", { name: "Chat" }).getByText("Good luck!").waitFor();
  expect(await page.getByRole("textbox", { name: "Message" }).count()).toBe(0);
  await expectAccessible(page);
});
