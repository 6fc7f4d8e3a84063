import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Client } from "../support/api.ts";
import { eventually, PHONE, useBrowser } from "../support/browser.ts";
import { moveOnBoard } from "../support/board.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite({ BOT_PACE: "0" });
const { newPerson, signedIn } = useBrowser(server);

const status = (page: Page, text: string | RegExp) =>
  page.getByRole("status").filter({ hasText: text }).waitFor();

/** Ana's page, not yet opened, in a game with Ben that waits for the one named. */
async function gameAwaiting(awaited: "Ana" | "Ben") {
  const { page, api: ana } = await signedIn("Ana", PHONE);
  const ben = await signUp("Ben");
  const id = await startGame([ana, ben]);
  const other = awaited === "Ana" ? ben : ana;
  while ((await other.look(id)).legal.length > 0) await moveAnyhow(other, id);
  return { page, ana, ben, id };
}

async function moveAnyhow(player: Client, id: string) {
  return player.move(id, (await player.look(id)).legal[0]);
}

/** Stands between a page and its sockets. A direction that is cut drops messages, as a dying link does. */
async function tapSockets(page: Page) {
  const tap = {
    sent: [] as { type: string; id?: string; rev?: number }[],
    up: true,
    down: true,
    acknowledged: () => tap.sent.filter(({ type }) => type === "seen").map(({ rev }) => rev),
  };
  await page.routeWebSocket(/games.*\/live/, (socket) => {
    const upstream = socket.connectToServer();
    socket.onMessage((text) => {
      tap.sent.push(text === "ping" ? { type: "ping" } : JSON.parse(String(text)));
      if (tap.up) upstream.send(text);
    });
    upstream.onMessage((text) => tap.down && socket.send(text));
  });
  return tap;
}

function setVisibility(page: Page, state: "visible" | "hidden") {
  return page.evaluate((value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, state);
}

test("a newcomer gives a name and nothing else, and is playing the bots", async () => {
  const page = await newPerson(PHONE);
  await page.goto("/");
  await page
    .getByRole("article", { name: "Fish Eat Fish" })
    .getByRole("button", { name: "Play easy bots" })
    .click();
  await page.getByRole("textbox", { name: "Your name" }).fill("Noor");
  await page.keyboard.press("Enter");
  await status(page, "Your move:");

  const table = await (await page.request.get(page.url().replace("/g/", "/api/games/"))).json();
  expect(table.seats[0]).toMatchObject({ kind: "person", name: "Noor" });
  expect(table.seats[1].kind).toBe("bot");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);

  await page.getByRole("link", { name: "Your games" }).click();
  await page.getByRole("region", { name: "Your move" }).getByRole("link").waitFor();
});

test.each([
  ["the move", "up"],
  ["its answer", "down"],
] as const)(
  "when a dying connection loses %s, the move stays pending and is resent once",
  async (_, direction) => {
    const { page, ana, id } = await gameAwaiting("Ana");
    const before = await ana.look(id);
    const tap = await tapSockets(page);
    const posted: string[] = [];
    const gate = Promise.withResolvers<void>();
    await page.route("**/moves", async (route) => {
      posted.push(route.request().postDataJSON().id);
      await gate.promise;
      await route.continue();
    });
    await page.goto(`/g/${id}`);
    await eventually(() => expect(tap.acknowledged()).toContain(before.rev));

    tap[direction] = false;
    await moveOnBoard(page, before.legal[0]);
    await eventually(() => expect(posted).toHaveLength(1));
    await status(page, "Sending your move");

    gate.resolve();
    await page.getByText("Sending your move").waitFor({ state: "detached" });
    expect(posted).toEqual(tap.sent.filter(({ type }) => type === "move").map((move) => move.id));
    expect((await ana.look(id)).moveCount).toBe(before.moveCount + 1);
  },
);

test("a move that the server fails to save is sent again", async () => {
  const { page, ana, id } = await gameAwaiting("Ana");
  const before = await ana.look(id);
  const heard: string[] = [];
  await page.routeWebSocket(/games.*\/live/, (socket) => {
    socket.connectToServer();
    socket.onMessage((text) => {
      if (text === "ping") return socket.send("pong");
      const message = JSON.parse(String(text));
      const error = { code: "internal", message: "Something went wrong." };
      heard.push(message.type);
      if (message.type === "move")
        socket.send(JSON.stringify({ ...message, type: "refused", error }));
    });
  });
  await page.goto(`/g/${id}`);
  await expect.poll(() => heard).toContain("seen");
  await moveOnBoard(page, before.legal[0]);
  await expect.poll(async () => (await ana.look(id)).moveCount).toBe(before.moveCount + 1);
  expect(heard).toContain("move");
});

test("a tab woken from sleep fetches what it missed, and tells it", async () => {
  const { page, ben, id } = await gameAwaiting("Ben");
  const tap = await tapSockets(page);
  await page.goto(`/g/${id}`);
  await eventually(() => expect(tap.acknowledged()).toHaveLength(1));
  await setVisibility(page, "hidden");
  tap.down = false;
  while ((await ben.look(id)).legal.length > 0) await moveAnyhow(ben, id);
  await status(page, "Waiting for Ben");

  await setVisibility(page, "visible");
  await status(page, "Your move:");
  expect(await page.getByRole("region", { name: "Since you left" }).textContent()).toContain("Ben");
});

test("the moves since a player left replay by themselves", async () => {
  const { page, api: ana } = await signedIn("Ana");
  const players = [ana, await signUp("Ben"), await signUp("Chi")];
  const id = await startGame(players);
  while ((await ana.look(id)).moveCount < 3 || (await ana.look(id)).legal.length === 0) {
    await moveAnyhow(players[(await ana.look(id)).waitingOn[0]], id);
  }
  await page.goto(`/g/${id}`);
  const recap = page.getByRole("region", { name: "Since you left" });
  await recap.getByRole("button", { name: "Replay" }).click();
  await recap.getByText(/^1 of 2: Ben /).waitFor();
  await recap.getByText(/^2 of 2: Chi /).waitFor();
  await recap.getByRole("button", { name: "Replay" }).waitFor();
});

test("a hidden tab acknowledges nothing until it is shown again", async () => {
  const { page, ben, id } = await gameAwaiting("Ben");
  const tap = await tapSockets(page);
  await page.goto(`/g/${id}`);
  const first = (await ben.look(id)).rev;
  await eventually(() => expect(tap.acknowledged()).toEqual([first]));
  await setVisibility(page, "hidden");
  while ((await ben.look(id)).legal.length > 0) await moveAnyhow(ben, id);
  await status(page, "Your move:");
  const latest = (await ben.look(id)).rev;

  // Waking sends a ping first, so anything sent while hidden would come before it.
  await setVisibility(page, "visible");
  await eventually(() => expect(tap.acknowledged()).toContain(latest));
  // The board asks for advice on the socket only if that was live before the board had loaded.
  expect(tap.sent.filter(({ type }) => type !== "advice")).toEqual([
    { type: "seen", rev: first },
    { type: "ping" },
    { type: "seen", rev: latest },
  ]);
});

test("a name with markup stays text, from the invitation to the list of games", async () => {
  const name = "<img src=x class=planted>";
  const { id } = await (await signUp(name)).create();
  const page = await newPerson();
  const showsAsText = async (text: string) => {
    await page.getByText(text).first().waitFor();
    expect(await page.locator(".planted").count()).toBe(0);
  };
  await page.goto(`/g/${id}`);
  await showsAsText(`${name} invites you`);
  await page.getByRole("textbox", { name: "Your name" }).fill("Ben");
  await page.getByRole("button", { name: "Join the game" }).click();
  await status(page, /Your move:|Waiting for/);
  await showsAsText(name);
  await page.getByRole("link", { name: "Your games" }).click();
  await showsAsText(`with ${name}`);
});

test("a blank name is refused in words, and the next one works", async () => {
  const { id } = await (await signUp("Ana")).create({ seats: 3 });
  const page = await newPerson();
  await page.goto(`/g/${id}`);
  const field = page.getByRole("textbox", { name: "Your name" });
  await field.fill("  ");
  await field.press("Enter");
  expect(await page.getByRole("alert").textContent()).toContain("visible character");
  await field.fill("Ben");
  await field.press("Enter");
  await status(page, "One seat is free");
});

test.each(["/g/no-such-game", "/rules/no-such-game", "/nowhere"])(
  "%s says that nothing is there, and leads home",
  async (path) => {
    const page = await newPerson();
    await page.goto(path);
    await page.getByRole("heading", { name: "Nothing on this hook" }).waitFor();
    await page.getByRole("link", { name: "Go to the home page" }).click();
    await page.getByRole("link", { name: "Play with friends" }).first().waitFor();
    expect(new URL(page.url()).pathname).toBe("/");
  },
);
