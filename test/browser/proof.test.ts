import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { useSite } from "../support/site.ts";

const { server } = useSite();
const { signedIn } = useBrowser(server);

test("both browsers add to the deal, and one notices a record that differs from what it saw", async () => {
  await server.seed(null);
  const [ana, ben] = [await signedIn("Ana"), await signedIn("Ben")];
  const { id } = await ana.api.create({ options: { setup: "random" } });
  await Promise.all([ana, ben].map(({ page }) => page.goto(`/g/${id}`)));
  await expect.poll(async () => (await ana.api.look(id)).proof.entropy[0]).toMatch(/^\w{32}$/);
  await ben.page.getByRole("button", { name: "Join the game" }).click();
  await expect.poll(async () => (await ana.api.look(id)).status).toBe("playing");
  await ben.api.call("POST", `/api/games/${id}/resign`);

  for (const { page } of [ana, ben]) {
    await page.getByText("The deal checks out").click();
    await page.getByText("own randomness went into the deal").waitFor();
    await page.getByText("the ones that this browser saw at the time").waitFor();
  }
  await ben.page.evaluate((key) => {
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), seedHash: "another" });
  }, `witness:${id}`);
  await ben.page.reload();
  await ben.page.getByText("The seed's hash is not the one shown at the time.").waitFor();
});
