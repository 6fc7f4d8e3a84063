import type { BrowserContextOptions, Page } from "playwright-core";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { PairingSchema } from "../../shared/protocol/account.ts";
import type { Client } from "../support/api.ts";
import { moveOnBoard } from "../support/board.ts";
import { eventually, INSTALLING, PHONE, useBrowser } from "../support/browser.ts";
import { dropFields, everythingKept, installed, records } from "../support/device.ts";
import { deliverPush, subscribeAs } from "../support/notifications.ts";
import { startGame } from "../support/play.ts";
import { useOwnSite } from "../support/site.ts";

const { server, push, signUp } = useOwnSite({ BOT_PACE: "0" });
const { newPerson, signedIn } = useBrowser(server, { notifications: "real" });

const status = (page: Page, text: string | RegExp) =>
  page.getByRole("status").filter({ hasText: text }).waitFor();

/** Ana's page, showing a game with Ben in which it is her move. */
async function anaToMove(options: BrowserContextOptions = INSTALLING) {
  const { page, api: ana } = await signedIn("Ana", { ...PHONE, ...options });
  // Chromium would run Background Sync when it pleases.
  await page.context().addInitScript(() => {
    if (!isSecureContext) return;
    const sync = { register: async (tag: string) => sessionStorage.setItem("sync", tag) };
    Object.defineProperty(ServiceWorkerRegistration.prototype, "sync", { value: sync });
  });
  const ben = await signUp("Ben");
  const id = await startGame([ana, ben]);
  for (let seen; (seen = await ben.look(id)).legal.length > 0;) await ben.move(id, seen.legal[0]);
  await page.goto(`/g/${id}`);
  await eventually(async () => expect(await records(page, "tables")).toHaveLength(1));
  const { legal, moveCount } = await ana.look(id);
  const movesSince = async () => (await ben.look(id)).moveCount - moveCount;
  return { page, context: page.context(), ana, ben, id, legal, movesSince };
}

/** Opens the game with no network, and moves in it. */
async function moveOffline(page: Page, move: string) {
  await installed(page);
  // A closing tab gets requests past Chromium's offline mode, so the server really goes.
  await server.stop();
  await page.reload();
  await status(page, "As last seen");
  await moveOnBoard(page, move);
  await status(page, "It will go when you are back");
  await eventually(async () => expect(await records(page, "outbox")).toHaveLength(1));
}

/** Keeps the page online, but answers its moves with a 503. */
async function moveInVain(page: Page, move: string) {
  await page.routeWebSocket(/games.*\/live/, () => undefined);
  await page.context().route("**/moves", (route) => route.fulfill({ status: 503 }));
  await page.reload();
  await moveOnBoard(page, move);
  await eventually(async () => expect(await records(page, "outbox")).toHaveLength(1));
}

async function pairingCode(player: Client) {
  return v.parse(PairingSchema, await player.call("POST", "/api/me/pairing")).code;
}

test("without a network the app opens on the list and the game as last seen, then catches up", async () => {
  const { page, context, ana, id, legal } = await anaToMove();
  await eventually(async () => expect(JSON.stringify(await records(page, "homes"))).toContain(id));
  await installed(page);
  // A page of the app would write its own copies over these, which are as the first release's.
  await page.goto("/icons/logo.svg");
  await context.setOffline(true);
  await dropFields(page, "homes", ["awaited", "moreFinished"]);
  await dropFields(page, "tables", ["outcome", "rematchStatus", "label"]);
  await page.goto("/");
  await page.getByText(/last seen/i).waitFor();
  await page.getByRole("region", { name: "Your move" }).getByRole("link").click();
  await status(page, /Your move:.*As last seen/s);

  await ana.move(id, legal[0]);
  await context.setOffline(false);
  await status(page, "Waiting for Ben");
  expect(await page.getByText("As last seen").count()).toBe(0);
});

test("offline, home offers Play only once the game's push has fetched its board", async () => {
  const { page, context, ana, ben, id, legal } = await anaToMove();
  await installed(page);
  await page.goto("/icons/logo.svg");
  await subscribeAs(page, await push.subscribe(ana));
  await context.grantPermissions(["notifications"]);
  await page.goto("/settings");
  await ana.move(id, legal[0]);
  for (let seen; (seen = await ben.look(id)).legal.length > 0;) await ben.move(id, seen.legal[0]);
  const { moveCount } = await ana.look(id);
  await eventually(async () =>
    expect(await records(page, "homes")).toMatchObject([{ games: [{ turn: moveCount }] }]),
  );
  const row = page.getByRole("region", { name: "Your move" }).getByRole("link");
  await context.setOffline(true);
  await page.goto("/");
  await row.getByText("Go online to see the board").waitFor();
  expect(await row.getByText("Play", { exact: true }).count()).toBe(0);

  await page.goto("/settings");
  await context.setOffline(false);
  const notification = { title: "Your move", navigate: `${server.url}/g/${id}` };
  await deliverPush(page, JSON.stringify({ notification }));
  await eventually(async () =>
    expect(await records(page, "tables")).toMatchObject([{ scene: { moveCount } }]),
  );
  await context.setOffline(true);
  await page.goto("/");
  await row.getByText("Play", { exact: true }).click();
  await page.getByRole("region", { name: "Since you left" }).waitFor();
});

test("a turn that came with the app closed is offered offline", async () => {
  const { page, context, ana, ben, id, legal } = await anaToMove();
  await installed(page);
  await ana.move(id, legal[0]);
  await page.goto("/");
  await page.getByText("Waiting for Ben").waitFor();
  await page.goto("/icons/logo.svg");
  await context.grantPermissions(["notifications"]);
  for (let seen; (seen = await ben.look(id)).legal.length > 0;) await ben.move(id, seen.legal[0]);
  const notification = { title: "Your move", navigate: `${server.url}/g/${id}` };
  await deliverPush(page, JSON.stringify({ notification }));
  await eventually(async () =>
    expect(await records(page, "homes")).toMatchObject([{ games: [{ awaited: "move" }] }]),
  );
  await context.setOffline(true);
  await page.goto("/");
  await page.getByRole("region", { name: "Your move" }).getByText("Play", { exact: true }).click();
  await status(page, /^Your move/);
});

test("a finished game that the list has shown is reviewed offline", async () => {
  const { page, context, ben, id } = await anaToMove();
  await installed(page);
  await page.goto("/");
  await ben.call("POST", `/api/games/${id}/resign`);
  await eventually(async () => expect((await records(page, "tables"))[0].record).toBeDefined());
  await context.setOffline(true);
  await page.goto(`/review/${id}`);
  await page.getByRole("group", { name: /^The sea/ }).waitFor();
});

test("Background Sync sends a move with no page of the app open", async () => {
  const { page, context, ana, id, legal, movesSince } = await anaToMove();
  await moveOffline(page, legal[0]);
  const tag = await vi.waitUntil(() => page.evaluate(() => sessionStorage.getItem("sync")), {
    timeout: 20_000,
  });
  await page.goto("about:blank");
  await server.start();
  const tools = await context.newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    tools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    }),
  );
  await tools.send("ServiceWorker.enable");
  await tools.send("ServiceWorker.dispatchSyncEvent", {
    origin: server.url,
    registrationId: await registered,
    tag,
    lastChance: false,
  });
  await eventually(async () => expect(await movesSince()).toBe(1));
  await page.goto("/icons/logo.svg");
  const { moveCount } = await ana.look(id);
  await eventually(async () =>
    expect(await records(page, "tables")).toMatchObject([{ scene: { moveCount } }]),
  );
});

test("a move made offline outlives its tab, and if it goes stale the player hears so", async () => {
  const { page, context, ana, id, legal, movesSince } = await anaToMove();
  await expect.poll(() => page.title()).toMatch(/^\(1\) Your move/);
  await moveOffline(page, legal[0]);
  expect(await page.title()).toBe("Fish Eat Fish · Longline");
  await page.close();
  const again = await context.newPage();
  await again.goto(`/g/${id}`);
  await status(again, "Your move is waiting");
  await again.getByRole("link", { name: "Your games" }).click();
  await again.getByText("Your move is on its way.").waitFor();
  await eventually(async () => expect(await again.title()).toBe("Longline"));
  await again.close();
  await server.start();
  await ana.move(id, legal[1]);

  const later = await context.newPage();
  await later.goto("/");
  await later.getByText("was not played. The game has moved on.").waitFor();
  await later.locator(`a[href="/g/${id}"]`).first().click();
  await status(later, "Move not played");
  expect(await movesSince()).toBe(1);
  await eventually(async () => expect(await records(later, "outbox")).toEqual([]));
});

test("signing out clears the device and its other tabs, and tells of a move that is dropped", async () => {
  const { page, context, legal, movesSince } = await anaToMove({});
  await context.clock.install();
  const other = await context.newPage();
  await other.goto(page.url());
  await status(other, "Your move:");
  await moveInVain(page, legal[0]);
  await page.goto("/settings");
  await page.getByRole("button", { name: /^Sign out: / }).click();
  await page.getByRole("button", { name: "Sign out for good" }).click();

  await status(other, "You are watching");
  await page.waitForURL("/");
  await page.clock.fastForward("00:10");
  await Promise.any([page, other].map((tab) => tab.getByText("before your last move").waitFor()));
  expect(await everythingKept(page)).toBe("[[],[],[],[]]");
  expect(await movesSince()).toBe(0);
});

test("a device that is signed out from another forgets its player, and is left watching", async () => {
  const { page, ana, id } = await anaToMove({});
  const { player } = await ana.home();
  const [phone] = v.parse(
    v.object({ devices: v.array(v.object({ id: v.string() })) }),
    await ana.call("GET", "/api/me/account"),
  ).devices;
  const laptop = await signedIn("Guest");
  await laptop.page.request.post("/api/sign-in/code", { data: { code: await pairingCode(ana) } });
  await page.evaluate((key) => localStorage.setItem(key, "a draft"), `chat:${id}`);
  expect(await everythingKept(page)).toContain(player.id);

  expect((await laptop.page.request.delete(`/api/me/devices/${phone.id}`)).ok()).toBe(true);
  await status(page, "You are watching");
  await eventually(async () => expect(await everythingKept(page)).toBe("[[],[],[],[]]"));
});

test("a link with punctuation opens its game, and joining without cookies says why it cannot", async () => {
  const ana = await signUp("Ana");
  const { id } = v.parse(
    v.object({ id: v.string() }),
    await ana.call("POST", "/api/games", { game: "fish-eat-fish", seats: 2 }),
  );
  const page = await newPerson();
  const tools = await page.context().newCDPSession(page);
  await tools.send("Emulation.setDocumentCookieDisabled", { disabled: true });
  await page.goto(`/g/${id}).`);
  await page.getByLabel("Your name").fill("Ben");
  await page.getByRole("button", { name: /^Join/ }).click();
  await page.getByRole("alert").getByText("Allow cookies for this site").waitFor();
  expect(await page.getByLabel("Your name").inputValue()).toBe("Ben");
  expect(await page.context().cookies()).toEqual([]);
});
