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
    await page.getByText("Was the game fair?").click();
    await page.getByText("No sign of tampering").waitFor();
    await page.getByText("This device helped to shuffle").waitFor();
    await page.getByText("agrees with what this device noted").waitFor();
  }
  const record = JSON.stringify(await ana.api.call("GET", `/api/games/${id}/record`));
  await ana.page.goto("/review");
  await ana.page.getByLabel("Or paste its text").fill(record);
  await ana.page.getByRole("button", { name: "Open", exact: true }).click();
  await ana.page.getByText("No sign of tampering").click();
  await ana.page.getByText("This device helped to shuffle").waitFor();
  await ana.page.getByText("agrees with what this device noted").waitFor();

  // Signing in or out removes these, with all else that was kept for a player.
  await ana.page.evaluate((table) => {
    for (const topic of ["witness", "entropy"]) localStorage.removeItem(`${topic}:${table}`);
  }, id);
  await ana.page.goto(`/g/${id}`);
  await ana.page.getByText("Was the game fair?").click();
  await ana.page.getByText("has no notes from the game").waitFor();
  await ana.page.getByText("has no note of helping to shuffle").waitFor();

  await ben.page.evaluate((key) => {
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), seedHash: "another" });
  }, `witness:${id}`);
  await ben.page.reload();
  await ben.page.getByText("The seed's hash is not the one shown at the time.").waitFor();
});
