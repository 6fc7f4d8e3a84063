import { expect, test } from "vitest";
import { readFile } from "node:fs/promises";
import { expectAccessible } from "../support/axe.ts";
import { useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { playUntil } from "../support/self-play.ts";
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

test("an ending shows the winner's own creature, makes a picture, and leads into the review", async () => {
  const [{ page, api }, ben] = [await signedIn("Ana"), await signUp("Ben")];
  await page.goto("/settings");
  await page.getByRole("radio", { name: "Seahorse" }).check();
  await page.getByText("you are this creature: Seahorse").waitFor();
  const id = await startGame([api, ben]);
  await playUntil(id, [api, ben], ({ log }) => log.at(-1)?.event.kind === "reveal");
  const { moveCount } = await api.look(id);
  await ben.call("POST", `/api/games/${id}/resign`, {});

  await page.goto(`/g/${id}`);
  const result = page.getByRole("region", { name: "Result" });
  await result.getByRole("heading", { name: "Winner Ana" }).waitFor();
  expect(await page.locator(".result-banner use").getAttribute("href")).toMatch(/#seahorse$/);
  const moment = result.getByRole("listitem").getByRole("link").last();
  await moment.waitFor();
  await expectAccessible(page, "the ending");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    result.getByRole("button", { name: "Share" }).click(),
  ]);
  expect((await readFile(await download.path())).toString("latin1", 1, 4)).toBe("PNG");

  await moment.click();
  const slider = page.getByRole("slider", { name: "Move" });
  expect(await slider.inputValue()).toBe(String(moveCount));
});

test("where there is a share sheet, it gets the picture, and the result by name with the link", async () => {
  const [{ page, api }, ben] = [await signedIn("Ana"), await signUp("Ben")];
  const id = await startGame([api, ben]);
  await ben.call("POST", `/api/games/${id}/resign`, {});
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => {
      document.body.dataset.shared = `${data?.files?.[0].type} ${data?.text}`;
    };
  });
  await page.goto(`/g/${id}`);
  await page.getByRole("button", { name: "Share" }).click();
  expect(await page.locator("[data-shared]").getAttribute("data-shared")).toBe(
    `image/png Fish Eat Fish: Ben resigned. Ana wins. ${server.url}/g/${id}`,
  );
});
