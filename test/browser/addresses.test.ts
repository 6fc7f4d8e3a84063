import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { useSite } from "../support/site.ts";

const { server } = useSite();
const { signedIn } = useBrowser(server);

test("an invitation at a loopback address says that it works only on this machine", async () => {
  const { page, api } = await signedIn("Ana");
  await page.goto(`/g/${(await api.create()).id}`);
  expect(await page.getByRole("note").innerText()).toContain("works only on this machine");
});

test("over plain HTTP, settings blame that and not the browser", async () => {
  const { page } = await signedIn("Ana");
  // Browsers trust loopback, so the same server answers under another name.
  await page.route("http://home.test/**", async (route) => {
    const url = route.request().url().replace("http://home.test", server.url);
    await route.fulfill({ response: await page.request.get(url) });
  });
  await page.goto("http://home.test/settings");
  const section = (name: string) => page.getByRole("region", { name, exact: true }).innerText();
  await expect.poll(() => section("Notifications")).toContain("Not available over plain HTTP");
  expect(await section("Passkeys")).toContain("begins with https");
});
