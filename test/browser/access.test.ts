import { expect, test } from "vitest";
import type { Client } from "../support/api.ts";
import { expectAccessible } from "../support/axe.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { seasonedClub } from "../support/club.ts";
import { startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";
import { check, checkSheet, GAMES, LONGEST, NAMES, press, visit } from "./access-steps.ts";

const { server, hooks, signUp } = useSite({ BOT_PACE: "60000" });
const { newPerson, signedIn } = useBrowser(server, { notifications: "unasked" });

const IN_APP = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile Safari/537.36";

async function tableOfEight(host: Client) {
  const guests = await Promise.all(NAMES.map(signUp));
  const { id } = await host.create({ game: "literature", seats: 8, secondsPerMove: 86_400 });
  for (const guest of guests) await guest.join(id);
  return { id, players: [host, ...guests] };
}

test("the check catches faint text in one theme, a nameless button and an overflow", async () => {
  const page = await newPerson(PHONE);
  await visit(page, "/", "Cast a move");
  await page.evaluate(() => {
    const [text, button] = [document.createElement("p"), document.createElement("button")];
    text.textContent = "Faint in the dark";
    Object.assign(text.style, { color: "#123", width: "340px" });
    document.body.prepend(text, button);
  });
  const faults = await expectAccessible(page, "planted").catch((error) => String(error.actual));
  for (const fault of [/dark: color-contrast/, /button-name/, /html is 340 px/, /p crosses/])
    expect(faults).toMatch(fault);
  expect(faults).not.toMatch(/light: color-contrast/);
  expect(page.viewportSize()).toEqual(PHONE.viewport);
});

test("a newcomer's pages are accessible", async () => {
  const page = await newPerson(PHONE);
  await page.goto("/");
  await checkSheet(page, "Play easy bots", "Start playing");
  for (const game of GAMES) {
    await page.goto(`/new/${game}`);
    await page.getByText("More options").click();
    await check(page, `a new game of ${game}`, "Create the game");
  }
  await visit(page, "/settings", "Four-colour deck");
  await page.goto("/sign-in");
  await page.getByRole("textbox").first().fill("AAAA-AAAA");
  await press(page, "Sign in with code");
  await check(page, "a refused code", /That code/);
  await visit(page, "/nowhere", "Nothing on this hook");
  await page.route(/\/api\/me\?/, (route) => route.abort());
  await visit(page, "/", "Try again");
});

test("the rules are accessible", async () => {
  const page = await newPerson(PHONE);
  for (const game of GAMES) await visit(page, `/rules/${game}`, /How to play/);
});

test("a returning player's home is accessible, online and offline", async () => {
  const { page, api } = await signedIn(LONGEST, PHONE);
  const { players } = await tableOfEight(api);
  const [, rival, other] = players;
  await rival.call("POST", `/api/games/${await startGame([api, rival])}/resign`, {});
  const id = await startGame([api, other], { secondsPerMove: 86_400 });
  while (!(await api.look(id)).waitingOn.includes(0))
    await other.move(id, (await other.look(id)).legal[0]);
  await visit(page, "/", "one game needs you");
  await page.context().setOffline(true);
  await page.evaluate(`document.dispatchEvent(new Event("visibilitychange"))`);
  await check(page, "home, offline", "Offline, as last seen");
});

test("a lobby of eight is accessible to its host and to a guest in a chat app", async () => {
  const { page, api } = await signedIn(LONGEST, PHONE);
  const { id } = await tableOfEight(api);
  await visit(page, `/g/${id}`, "Table talk");
  await checkSheet(page, /QR/, "Scan to join");
  await checkSheet(page, new RegExp(`^Remove .?${NAMES[0]}`), "Go back");
  await visit(await newPerson({ ...PHONE, userAgent: IN_APP }), `/g/${id}`, "Open in your browser");
});

test("everything around a board is accessible", async () => {
  const { page, api } = await signedIn(LONGEST, PHONE);
  const { id, players } = await tableOfEight(api);
  players.push(await signUp("Eight"));
  await players[7].join(id);
  for (const [seat, text] of [
    "مرحبا! من يبدأ؟",
    "よろしくお願いします",
    LONGEST.repeat(3),
  ].entries())
    await players[seat + 1].call("POST", `/api/games/${id}/chat`, { text });
  const views = await Promise.all(players.map((player) => player.look(id)));
  const asker = views.findIndex(({ you, waitingOn }) => you === waitingOn[0]);
  await players[asker].move(id, views[asker].legal[0]);

  await page.goto(`/g/${id}`);
  await press(page, "Chat: 3 unread");
  await page.getByRole("tab", { name: "Log" }).click();
  await check(page, "the log", "Half-suit");
  const tabs = {
    Chat: "よろしく",
    Notes: "Only you can read",
    Rules: "How to play",
    Players: "Resign",
  };
  for (const [name, sign] of Object.entries(tabs)) {
    await page.getByRole("tab", { name }).click();
    await check(page, name, sign);
  }
  await checkSheet(page, "Resign", "Yes, resign");
  await page.setViewportSize({ width: 900, height: 700 });
  await check(page, "the side panel", "Notes");
});

test("a result and a used link to a seat are accessible", async () => {
  const [{ page, api }, rival] = [await signedIn(LONGEST, PHONE), await signUp(NAMES[0])];
  const id = await startGame([api, rival]);
  await visit(await newPerson(PHONE), `/g/${id}#seat=used`, "This link has been used");
  await rival.call("POST", `/api/games/${id}/resign`, {});
  await visit(page, `/g/${id}`, "Rematch");
});

test("settings and their sheets are accessible", async () => {
  const { page } = await signedIn(LONGEST, PHONE);
  await visit(page, "/settings", "Add a device");
  await checkSheet(page, "Add a device", /^\w{4}-\w{4}$/);
  await checkSheet(page, /recovery link/i, "Copy link");
  await checkSheet(page, "Delete my account", "Delete for good");
  await visit(page, "/sign-in#code=AAAAAAAA", "Sign in on this device");
});

test("a club is accessible to its founder, a visitor and its organiser", async () => {
  const { page, api } = await signedIn(LONGEST, PHONE);
  const others = await Promise.all(NAMES.slice(0, 3).map(signUp));
  const { id } = await seasonedClub([api, ...others], { name: LONGEST });
  await visit(page, "/clubs/new", "Bots fill empty seats");
  await visit(await newPerson(PHONE), `/c/${id}`, "You are invited");
  const start = new Date().toISOString().slice(0, 16);
  await api.call("PUT", `/api/clubs/${id}/night`, { start, zone: "UTC", secondsPerMove: 60 });
  await api.call("PUT", `/api/clubs/${id}/webhook`, { url: hooks.origin, service: "slack" });
  await visit(page, `/c/${id}`, "Game night is on");
  const turnTo = (name: string) => page.getByRole("tab", { name, exact: true }).click();
  await turnTo("Results");
  await press(page, "Organise");
  const signs = { Members: NAMES[2], Season: "Last day", Night: "How often", Club: "Name them" };
  for (const [name, sign] of Object.entries(signs)) {
    await turnTo(name);
    await check(page, name, sign);
  }
  await page.keyboard.press("Escape");
  await check(page, "results", "Nobody won");
});
