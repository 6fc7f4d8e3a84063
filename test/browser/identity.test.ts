import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Client } from "../support/api.ts";
import { moveOnBoard } from "../support/board.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite({ BOT_PACE: "60000" });
const { newPerson, signedIn } = useBrowser(server, { notifications: "unasked" });

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const signedInAs = (page: Page, name: string) =>
  page.getByRole("link", { name: `${name} (settings)` }).waitFor();
const signedOut = (page: Page) =>
  page.getByRole("banner").getByRole("link", { name: "Sign in" }).waitFor();
const gamesOf = async (player: Client) => (await player.home()).games.map(({ id }) => id);

async function post(player: Client, path: string, body?: object) {
  return (await player.request("POST", path, body)).json();
}

async function downloaded(page: Page, action: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, action).click()]);
  return readFile(await file.path(), "utf8");
}

test("a loosely typed code adds a device once, and its guest's games come along", async () => {
  const [ana, guest] = [await signedIn("Ana"), await signedIn("Guest", PHONE)];
  await startGame([ana.api, await signUp("Ben")]);
  await startGame([guest.api, await signUp("Chi")]);
  await ana.page.goto("/settings");
  await button(ana.page, "Add a device").click();
  const code = await ana.page.getByText(/^\w{4}-\w{4}$/).innerText();

  await guest.page.goto("/sign-in");
  await guest.page.getByText("Its games move to the account").waitFor();
  await field(guest.page, "Code").fill("not a code");
  await button(guest.page, "Sign in with code").click();
  await guest.page.getByRole("alert").getByText("That code is wrong").waitFor();
  await field(guest.page, "Code").fill(` ${code.toLowerCase().replace("-", "  ")} `);
  await button(guest.page, "Sign in with code").click();
  // Ana's toast may come and go while the guest's games are on their way.
  await Promise.all([
    ana.page.getByText("is now signed in.").waitFor(),
    signedInAs(guest.page, "Ana"),
    ...["Ben", "Chi"].map((rival) => guest.page.getByText(`with ${rival}`).waitFor()),
  ]);

  await ana.page.getByText("Signed in on 2 devices.").waitFor();
  expect(await ana.page.getByRole("dialog").count()).toBe(0);
  expect((await post(ana.api, "/api/sign-in/code", { code })).error.code).toBe("wrong-code");
});

test("a scanned link waits for a tap, and a player with another way in may keep their games apart", async () => {
  const [ana, { page, api: dev }] = [await signUp("Ana"), await signedIn("Dev", PHONE)];
  const id = await startGame([dev, await signUp("Ben")]);
  const { secret } = await post(dev, "/api/me/recovery");
  await page.goto(`/sign-in#code=${(await post(ana, "/api/me/pairing")).code}`);
  await page.getByLabel("Keep them apart").check();
  expect(page.url()).toBe(`${server.url}/sign-in`);
  await signedInAs(page, "Dev");
  await button(page, "Sign in on this device").click();
  await signedInAs(page, "Ana");
  expect(await gamesOf(ana)).toEqual([]);

  await page.goto(`/sign-in?next=/g/${id}#recovery=${secret}`);
  await button(page, "Sign in on this device").click();
  await page.waitForURL(`/g/${id}`);
  await page.getByText("You are signed in as Dev.").waitFor();
  expect(await gamesOf(ana)).toEqual([]);
});

test("signing in leads only to a page of this site", async () => {
  const { page, api } = await signedIn("Ana");
  const { secret } = await post(api, "/api/me/recovery");
  const elsewhere = `127.0.0.1:${new URL(server.url).port}/settings`;
  for (const next of [`//${elsewhere}`, `http://${elsewhere}`, `/\\${elsewhere}`]) {
    await page.goto(`/sign-in?next=${encodeURIComponent(next)}#recovery=${secret}`);
    await button(page, "Sign in on this device").click();
    await page.getByText("You are signed in as Ana.").waitFor();
    expect(page.url()).toBe(`${server.url}/`);
  }
});

test("a code says when it has expired, and offers another", async () => {
  const { page } = await signedIn("Ana");
  await page.clock.install();
  await page.goto("/settings");
  await button(page, "Add a device").click();
  const code = page.getByText(/^\w{4}-\w{4}$/);
  const first = await code.innerText();
  await page.clock.fastForward("10:05");
  await button(page, "Make a new code").click();
  expect(await code.innerText()).not.toBe(first);
});

test("the recovery link that a table offers brings a game back after all storage is cleared", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  const ben = await signUp("Ben");
  const id = await startGame([api, ben], { secondsPerMove: null });
  const [bens] = (await ben.look(id)).legal;
  if (bens) await ben.move(id, bens);
  await page.goto(`/g/${id}`);
  await page.evaluate(() => localStorage.setItem("answered:push", "no"));
  await moveOnBoard(page, (await api.look(id)).legal[0]);
  await button(page, "Get my link").click();
  const saved = await downloaded(page, "Save");
  expect(saved).toContain(await field(page, "Recovery link").inputValue());
  await button(page, "Get my link").waitFor({ state: "detached" });

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", { origin: server.url, storageTypes: "all" });
  await page.goto("/");
  await page.getByRole("link", { name: "Sign in" }).click();
  await field(page, "Recovery link").fill(saved.trim().slice(0, -1));
  await button(page, "Sign in with link").click();
  await page.getByRole("alert").getByText("This recovery link is incomplete").waitFor();
  await field(page, "Recovery link").fill(saved);
  await button(page, "Sign in with link").click();
  await page.getByText("with Ben").waitFor();

  await page.goto("/settings");
  await button(page, "Replace the link").click();
  await button(page, "Replace it").click();
  expect(saved).not.toContain(await field(page, "Recovery link").inputValue());
  const secret = saved.trim().split("=")[1];
  expect((await post(api, "/api/sign-in/recovery", { secret })).error.code).toBe("wrong-link");
});

test("a passkey signs in, but neither a replay of it nor a removed one does", async () => {
  const { page } = await signedIn("Ana");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("WebAuthn.enable");
  await devtools.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  await page.goto("/settings");
  await button(page, "Add a passkey").click();
  await page.getByRole("region", { name: "Passkeys" }).getByText("You have one.").waitFor();
  await button(page, "Add a passkey").click();
  await page.getByText("This device already has a passkey").waitFor();
  await button(page, /^Sign out: /).click();
  await button(page, "Sign out").click();
  await page.waitForURL("/");

  await page.getByRole("link", { name: "Sign in" }).click();
  const [sent] = await Promise.all([
    page.waitForRequest("**/api/sign-in/passkey"),
    button(page, "Use a passkey").click(),
  ]);
  await signedInAs(page, "Ana");
  const replay = await page.request.post(sent.url(), { data: sent.postDataJSON() });
  expect((await replay.json()).error.code).toBe("wrong-passkey");

  await page.goto("/settings");
  await button(page, /^Remove: /).click();
  await button(page, "Remove it").click();
  await page.getByRole("region", { name: "Passkeys" }).getByText("none yet").waitFor();
  await page.goto("/sign-in");
  await button(page, "Use a passkey").click();
  await page.getByRole("alert").getByText("That passkey was not accepted").waitFor();
});

test("a browser without passkeys is offered none", async () => {
  const { page } = await signedIn("Ana");
  await page.addInitScript("delete window.PublicKeyCredential");
  await page.goto("/settings");
  await page.getByText("This browser cannot make passkeys.").waitFor();
  await page.getByRole("link", { name: "Sign in to that account" }).click();
  await field(page, "Code").waitFor();
  expect(await button(page, /passkey/).count()).toBe(0);
});

test("a device that is signed out from another notices, and the last one is warned", async () => {
  const [{ page, api }, phone] = [await signedIn("Ana"), await newPerson(PHONE)];
  await startGame([api, await signUp("Ben")]);
  await phone.goto(`/sign-in#code=${(await post(api, "/api/me/pairing")).code}`);
  await button(phone, "Sign in on this device").click();
  await phone.getByText("with Ben").waitFor();

  await page.goto("/settings");
  await button(page, /^Sign out: .*Added/).click();
  await button(page, "Sign out").click();
  await signedOut(phone);
  expect(await phone.getByText("with Ben").count()).toBe(0);

  await page.getByText("Only this device.").waitFor();
  await button(page, /^Sign out: .*This device/).click();
  await page.getByText("You have no other way to sign in").waitFor();
  await button(page, "Sign out for good").click();
  await signedOut(page);
  expect((await api.request("GET", "/api/me/account")).status).toBe(401);
});

test("a player renames, exports and deletes, and their rival sees each change", async () => {
  const [{ page, api }, ben] = [await signedIn("Ana", PHONE), await signUp("Ben")];
  const id = await startGame([api, ben]);
  const seenByBen = async () => JSON.stringify((await ben.look(id)).seats[0]);
  await page.goto("/settings");
  await field(page, "Your name").fill("x".repeat(200));
  await button(page, "Rename").click();
  await page.getByRole("region", { name: "Name" }).getByRole("alert").waitFor();
  await field(page, "Your name").fill("<i>Anita</i>");
  await button(page, "Rename").click();
  await signedInAs(page, "<i>Anita</i>");
  await expect.poll(seenByBen).toContain("Anita");

  const data = JSON.parse(await downloaded(page, "Download my data"));
  expect(data).toMatchObject({ player: { name: "<i>Anita</i>" }, games: [{ id }], tables: [{}] });

  await button(page, "Delete my account").click();
  await page.getByText("You will leave 1 unfinished game.").waitFor();
  await button(page, "Delete for good").click();
  await signedOut(page);
  await expect.poll(seenByBen).not.toContain("Anita");
  expect(await seenByBen()).toContain('"presence":"absent"');
  expect((await api.request("GET", "/api/me/account")).status).toBe(401);
});
