import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PHONE, useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server } = useSite();
const { signedIn } = useBrowser(server);

const tap = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).click();

test("two friends give time, pause, resume and call the game off", async () => {
  const people = [await signedIn("Ana", PHONE), await signedIn("Ben", PHONE)];
  const id = await startGame(people.map(({ api }) => api));
  const before = await people[0].api.look(id);
  const [mover, waiter] = before.waitingOn[0] === 0 ? people : people.toReversed();
  for (const { page } of people) await page.goto(`/g/${id}`);

  await tap(waiter.page, "More");
  await waiter.page.getByRole("tab", { name: "Players" }).click();
  await tap(waiter.page, /^Give .* more time$/);
  await waiter.page.getByText(/has more time\.$/).waitFor();
  expect((await mover.api.look(id)).deadlines[0]).toBeGreaterThan(before.deadlines[0]);

  await tap(waiter.page, "Pause…");
  await tap(waiter.page, "Propose it");
  await mover.page.getByText(/proposes a pause/).waitFor();
  await waiter.page.getByRole("button", { name: "Pause…", disabled: true }).waitFor();
  await tap(mover.page, "Agree");
  await mover.page.getByText("Paused", { exact: true }).waitFor();
  await mover.page.getByRole("link", { name: "Your games" }).click();
  await mover.page.getByRole("link", { name: /Paused/ }).click();
  await tap(mover.page, "Resume");
  await tap(mover.page, "Resume now");
  await mover.page.getByText(/^Your move/).waitFor();

  await tap(waiter.page, "Call off…");
  await tap(waiter.page, "Propose it");
  await tap(mover.page, "Agree");
  await tap(mover.page, "Call it off");
  await mover.page.getByRole("heading", { name: "Called off" }).waitFor();
  await tap(mover.page, "Board");
  const strip = mover.page.getByRole("region", { name: "Latest move" });
  expect(await strip.innerText()).toBe("It ended before the first move.");
  expect(await mover.api.look(id)).toMatchObject({ ending: { reason: "called-off" }, winners: [] });
});
