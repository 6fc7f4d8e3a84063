import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible } from "../support/axe.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server } = useSite();
const { signedIn } = useBrowser(server);

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test("a past opponent is invited by a tap, blocks, unblocks, and accepts the next time", async () => {
  const [ana, ben] = [await signedIn("Ana", PHONE), await signedIn("Ben", PHONE)];
  const old = await startGame([ana.api, ben.api]);
  await ana.api.call("POST", `/api/games/${old}/resign`);
  async function inviteBen() {
    const { id } = await ana.api.create({ game: "fish-eat-fish", seats: 2 });
    await ana.page.goto(`/g/${id}`);
    await button(ana.page, "Invite Ben").click();
    await ana.page.getByText("Waiting for Ben to accept.").waitFor();
    await ben.page.goto("/");
    await ben.page.getByRole("link", { name: /Ana.* invites you/ }).click();
    return id;
  }

  await inviteBen();
  await button(ben.page, "Block Ana").click();
  await ben.page.getByRole("dialog").getByRole("button", { name: "Block" }).click();
  await ben.page.getByRole("link", { name: "Results and people" }).click();
  await button(ben.page, "Unblock Ana").click();
  const record = ben.page.getByRole("table", { name: "Ana" }).getByRole("row").last();
  await record.waitFor();
  expect(await record.getByRole("cell").allInnerTexts()).toEqual(["1", "0", "0"]);
  await expectAccessible(ben.page);

  const id = await inviteBen();
  await button(ben.page, "Accept the invitation").click();
  await expect.poll(async () => (await ana.api.look(id)).status).toBe("playing");
});
