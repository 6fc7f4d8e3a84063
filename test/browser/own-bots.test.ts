import { expect, test } from "vitest";
import { expectAccessible } from "../support/axe.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { useSite } from "../support/site.ts";

const { server } = useSite();
const { signedIn } = useBrowser(server);

test("a player makes a bot, seats it from a lobby, and revokes its token", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  await page.goto("/settings");
  await page.getByRole("link", { name: "Your bots" }).click();
  await page.getByLabel("Its name").fill("Nemo");
  await button("Make the bot").click();
  const token = await page.getByLabel("The token of Nemo").inputValue();
  const asBot = () =>
    fetch(`${server.url}/api/me`, { headers: { Authorization: `Bearer ${token}` } });
  expect(await (await asBot()).json()).toMatchObject({ player: { name: "Nemo" } });
  await expectAccessible(page);

  const { id } = await api.create({ game: "fish-eat-fish", seats: 3 });
  await page.goto(`/g/${id}`);
  await button("Seat Nemo").click();
  await page.getByText("Bot Nemo", { exact: true }).waitFor();
  await button("Seat Nemo").waitFor({ state: "detached" });

  await page.goto("/bots");
  await button("Revoke").click();
  await button("Revoke it").click();
  await page.getByText("It has no token").waitFor();
  expect((await asBot()).status).toBe(401);
});
