import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite({ BOT_PACE: "60000" });
const { signedIn } = useBrowser(server);

test("the result, the players and the review all say who resigned, and crown none of them", async () => {
  const { page, api } = await signedIn("Ana");
  const [ben, chi] = [await signUp("Ben"), await signUp("Chi")];
  const id = await startGame([api, ben, chi]);
  for (const player of [api, ben, chi]) await player.call("POST", `/api/games/${id}/resign`, {});
  await page.goto(`/g/${id}`);
  await page
    .getByRole("status")
    .getByText(/^You, Ben and Chi resigned. Nobody wins.$/)
    .waitFor();
  const result = page.getByRole("region", { name: "Result" });
  expect(await result.getByText("resigned").count()).toBe(3);
  expect(await result.getByRole("img", { name: "Winner" }).count()).toBe(0);
  await page.getByRole("tab", { name: "Players" }).click();
  await expect.poll(() => page.getByText("Lost · Resigned").count()).toBe(3);

  await result.getByRole("link", { name: "Review" }).click();
  await page.getByRole("slider", { name: "Move" }).press("End");
  await page.getByText(/Ana, Ben and Chi resigned. Nobody wins./).waitFor();
});

test("a rematch that has closed can no longer be joined, and a new one can be opened", async () => {
  const [{ page, api }, ben] = [await signedIn("Ana"), await signUp("Ben")];
  const id = await startGame([api, ben]);
  await api.call("POST", `/api/games/${id}/resign`, {});
  await ben.call("POST", `/api/games/${id}/rematch`, {});
  await page.goto(`/g/${id}`);
  await page.getByRole("button", { name: "Join the rematch" }).waitFor();
  const { rematch } = await ben.look(id);
  await ben.call("POST", `/api/games/${rematch}/cancel`, {});
  await page.getByRole("button", { name: "Rematch", exact: true }).click();
  await page.waitForURL((url) => ![`/g/${id}`, `/g/${rematch}`].includes(url.pathname));
});
