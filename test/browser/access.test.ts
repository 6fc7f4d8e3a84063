import { expect, test } from "vitest";
import { expectAccessible } from "../support/axe.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { useSite } from "../support/site.ts";

const { server } = useSite({ BOT_PACE: "60000" });
const { newPerson } = useBrowser(server);

test("the check catches faint text in one theme, a nameless button and an overflow", async () => {
  const page = await newPerson(PHONE);
  await page.goto("/");
  await page.getByRole("heading", { name: "Cast a move" }).waitFor();
  await expectAccessible(page, "home");
  await page.evaluate(() => {
    const [text, button] = [document.createElement("p"), document.createElement("button")];
    text.textContent = "Faint in the dark";
    Object.assign(text.style, { color: "#123", width: "340px" });
    document.body.prepend(text, button);
  });
  const faults = await expectAccessible(page, "planted").catch((error) => error.actual);
  for (const fault of [/dark: color-contrast/, /button-name/, /html is 340 px/, /p crosses/])
    expect(String(faults)).toMatch(fault);
  expect(String(faults)).not.toMatch(/light: color-contrast/);
  expect(page.viewportSize()).toEqual(PHONE.viewport);
});
