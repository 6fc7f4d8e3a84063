import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { openLive, PHONE, useBrowser } from "../support/browser.ts";
import { seedWhere, startGame } from "../support/play.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite({ BOT_PACE: "60000" });
const { newPerson, signedIn } = useBrowser(server);

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const team = (page: Page, name: string) => page.getByRole("region", { name: `Team ${name}` });
const status = (page: Page, text: string | RegExp) =>
  page.getByRole("status").filter({ hasText: text }).waitFor();
const idOf = (page: Page) => page.url().split("/g/")[1];

async function confirm(page: Page, name: string | RegExp, action = name) {
  await page.getByRole("button", { name }).click();
  await page.getByRole("dialog").getByRole("button", { name: action }).click();
}

test("a guest picks and switches teams, and the host arranges the table and starts by hand", async () => {
  const { page: host, api } = await signedIn("Ana", PHONE);
  await host.goto("/new/literature");
  await host.getByText("More options").click();
  await host.getByRole("radio", { name: "When I say" }).check();
  await button(host, "Create the game").click();
  await status(host, "5 seats are free");
  const id = idOf(host);

  const guest = await newPerson(PHONE);
  await guest.goto(`/g/${id}`);
  await guest.getByRole("radio", { name: "Team Kelp" }).check();
  await guest.getByRole("textbox", { name: "Your name" }).fill("Ben");
  await button(guest, "Join the game").click();
  await team(host, "Kelp").getByText("Ben").waitFor();
  await button(guest, "Switch to this team").click();
  await team(host, "Coral").getByText("Ben").waitFor();
  expect(
    await guest.getByRole("button", { name: /^(Move|Shuffle|Fill|Add|Remove|Cancel)/ }).count(),
  ).toBe(0);

  await button(host, "Move Ben").click();
  await button(host, "Swap with Ana").click();
  await team(guest, "Kelp").getByRole("listitem").filter({ hasText: "Ben You" }).waitFor();

  const { rev } = await api.look(id);
  await button(host, "Shuffle the teams").click();
  await expect.poll(async () => (await api.look(id)).rev).toBeGreaterThan(rev);
  await host.getByRole("radio", { name: "4" }).check();
  await Promise.all([host, guest].map((page) => status(page, "2 seats are free")));

  await button(host, "Add a bot").first().click();
  await guest.getByText("Strong bot").waitFor();
  await host.getByRole("radio", { name: "Easy" }).check();
  await button(host, "Fill with bots").click();
  await guest.getByText("Easy bot").waitFor();
  await status(guest, "Ana will start the game");
  await button(host, "Start the game").click();
  await status(guest, /Your move:|Waiting for/);
});

test("lowering the seats waits for the host, who is not told to watch after starting twice", async () => {
  const { page, api } = await signedIn("Ana");
  const { id } = await api.create({ seats: 3 });
  await api.addBot(id);
  await page.routeWebSocket(/games.*\/live/, () => {});
  await page.goto(`/g/${id}`);
  await page.getByRole("radio", { name: "2" }).check();
  await status(page, "Start when you like");

  // The first tap has landed, and the page has not heard.
  await api.call("POST", `/api/games/${id}/start`, {});
  await button(page, "Start the game").click();
  await status(page, /Your move:|Waiting for/);
  expect(await page.getByText("still watch").count()).toBe(0);
});

test("a visitor whose team fills is told, and is not seated on the other", async () => {
  const [ana, { page, api }] = [await signUp("Ana"), await signedIn("Ben", PHONE)];
  const { id } = await ana.create({ game: "literature", seats: 4 });
  await page.goto(`/g/${id}`);
  await page.getByRole("radio", { name: "Team Kelp" }).check();
  await (await signUp("Chi")).join(id, 2);
  await page.getByText("Team Kelp is full now.").waitFor();
  await button(page, "Join the game").click();
  await page.getByRole("alert").waitFor();
  expect((await api.look(id)).you).toBeNull();

  await page.getByRole("radio", { name: "Team Coral" }).check();
  await button(page, "Join the game").click();
  await team(page, "Coral").getByText("Ben").waitFor();

  await ana.call("POST", `/api/games/${id}/remove`, { seat: 1 });
  await page.getByRole("heading", { name: "You were removed" }).waitFor();
});

test("with cookies blocked, joining says why and keeps the form", async () => {
  const { id } = await (await signUp("Ana")).create({ game: "literature", seats: 4 });
  const page = await newPerson(PHONE);
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "cookieEnabled", { value: false });
    Object.defineProperty(document, "cookie", { get: () => "", set: () => {} });
  });
  await page.goto(`/g/${id}`);
  await page.getByRole("radio", { name: "Team Kelp" }).check();
  await page.getByRole("textbox", { name: "Your name" }).fill("Ben");
  await button(page, "Join the game").click();
  await page
    .getByRole("alert")
    .filter({ hasText: /cookies/i })
    .waitFor();
  expect(await page.getByRole("textbox", { name: "Your name" }).inputValue()).toBe("Ben");
  expect(await page.getByRole("radio", { name: "Team Kelp" }).isChecked()).toBe(true);
  expect(await page.context().cookies()).toEqual([]);
});

test("the new-game form outlasts its rules, a reload and a lost answer, and makes one game", async () => {
  const { page, api } = await signedIn("Ana");
  await page.goto("/new/literature");
  const preset = page.getByRole("group", { name: "Rules", exact: true }).getByRole("radio").last();
  await preset.check();
  await page.getByText("More options").click();
  for (const name of ["4", "7 days", "When I say"])
    await page.getByRole("radio", { name, exact: true }).check();
  await page.getByRole("link", { name: "How to play" }).click();
  await page.getByRole("heading", { name: "How to play" }).waitFor();
  const options = JSON.parse(new URL(page.url()).searchParams.get("options")!);
  await page.goBack();
  await page.route("**/api/games", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await button(page, "Create the game").click();
  await page.getByRole("alert").waitFor();
  await page.reload();
  expect(await preset.isChecked()).toBe(true);
  expect(await page.getByText("When I say").isVisible(), "the fold is open").toBe(true);
  await button(page, "Create the game").click();
  await status(page, "3 seats are free");

  expect(await api.look(idOf(page))).toMatchObject({
    options,
    secondsPerMove: 7 * 24 * 3600,
    autoStart: false,
  });
  await expect.poll(async () => (await api.home()).games.map(({ id }) => id)).toEqual([idOf(page)]);
});

test.each([
  ["Fish Eat Fish", { game: "fish-eat-fish", seats: 2 }],
  ["Fish", { game: "literature", seats: 6 }],
])("a name and two taps from home, a newcomer has a move in %s", async (name, table) => {
  await server.seed(seedWhere(table, (state, game) => game.waitingOn(state).includes(0)));
  const page = await newPerson(PHONE);
  let taps = 0;
  await page.exposeFunction("countTap", () => taps++);
  await page.addInitScript(`addEventListener("pointerdown", () => countTap(), true)`);
  await page.goto("/");
  await page
    .getByRole("article", { name, exact: true })
    .getByRole("button", { name: "Play easy bots" })
    .tap();
  await page.keyboard.type("Noor");
  await button(page, "Start playing").tap();
  await status(page, "Your move:");
  expect([taps, await page.getByRole("dialog").count()]).toEqual([2, 0]);
  const { seats, secondsPerMove } = await (
    await page.request.get(`/api/games/${idOf(page)}`)
  ).json();
  expect(seats.map(({ kind }) => kind)).toEqual(["person", ...Array(table.seats - 1).fill("bot")]);
  expect(secondsPerMove).toBeNull();
});

test("the new-game page starts a bot game at the chosen level", async () => {
  const { page, api } = await signedIn("Ana");
  await page.goto("/new/literature");
  await page.getByRole("radio", { name: "Bots" }).check();
  await page.getByRole("radio", { name: "Easy" }).check();
  await button(page, "Start the game").click();
  await status(page, /Your move:|Waiting for/);
  const { seats, secondsPerMove } = await api.look(idOf(page));
  expect(seats.slice(1)).toMatchObject(Array.from({ length: 5 }, () => ({ level: "easy" })));
  expect(secondsPerMove).toBeNull();
});

test("the pace is three days unless the host picks another, and the invitation shows it", async () => {
  const { page: host, api } = await signedIn("Ana", PHONE);
  await host.goto("/new/literature");
  await host.getByRole("radio", { name: "3 days", checked: true }).waitFor();
  await host.getByRole("radio", { name: "7 days" }).check();
  await button(host, "Create the game").click();
  await host.getByText("it closes by itself").waitFor();
  expect((await api.look(idOf(host))).secondsPerMove).toBe(7 * 24 * 3600);
  const guest = await newPerson();
  await guest.goto(host.url());
  await guest.getByText("7 days a move").waitFor();
});

test("a guest leaves, and the host removes a person and a bot, then cancels", async () => {
  const [{ page: host, api }, ben] = [await signedIn("Ana", PHONE), await signedIn("Ben")];
  const { id } = await api.create({ game: "literature", seats: 6 });
  await ben.api.join(id);
  await (await signUp("Chi")).join(id);
  await api.addBot(id);
  await Promise.all([host.goto(`/g/${id}`), ben.page.goto(`/g/${id}`)]);

  await confirm(ben.page, "Leave the table");
  await ben.page.waitForURL("/");
  await status(host, "3 seats are free");
  await button(host, "Remove Chi").click();
  await button(host, "Go back").click();
  expect((await api.look(id)).seats[2]).toMatchObject({ name: "Chi" });
  await confirm(host, "Remove Chi", "Remove");
  await status(host, "4 seats are free");
  await confirm(host, /^Remove /, "Remove");
  await status(host, "5 seats are free");

  await openLive(ben.page, id);
  await button(ben.page, "Join the game").waitFor();
  await confirm(host, "Cancel the game");
  await host.waitForURL("/");
  await ben.page.getByRole("heading", { name: "Nothing on this hook" }).waitFor();
});

test("a page whose socket was down learns that its lobby has closed", async () => {
  const ana = await signUp("Ana");
  const { id } = await ana.create();
  const page = await newPerson(PHONE);
  await page.routeWebSocket(/games.*\/live/, (socket) => socket.close());
  await page.goto(`/g/${id}`);
  await button(page, "Join the game").waitFor();
  await ana.call("POST", `/api/games/${id}/cancel`);
  await page.getByRole("heading", { name: "Nothing on this hook" }).waitFor();
});

test("a rematch is accepted or declined from its invitation on home", async () => {
  const [ana, { page, api }] = [await signUp("Ana"), await signedIn("Ben", PHONE)];
  async function invite() {
    const id = await startGame([ana, api]);
    await ana.call("POST", `/api/games/${id}/resign`, {});
    await ana.call("POST", `/api/games/${id}/rematch`, {});
    await page.getByRole("region", { name: "Invitations" }).getByRole("link").click();
    await page.getByRole("heading", { name: "Ana invites you to a rematch" }).waitFor();
    return idOf(page);
  }
  await page.goto("/");
  const declined = await invite();
  await confirm(page, "Decline the rematch");
  await page.waitForURL("/");
  expect((await ana.look(declined)).seats[1].kind).toBe("free");
  await page.getByRole("region", { name: "Invitations" }).waitFor({ state: "detached" });

  const accepted = await invite();
  await button(page, "Accept the rematch").click();
  await expect.poll(async () => (await ana.look(accepted)).status).toBe("playing");
});

test("the team chosen on an invitation outlives a reload", async () => {
  const { id } = await (await signUp("Ana")).create({ game: "literature", seats: 4 });
  const { page } = await signedIn("Ben");
  await page.goto(`/g/${id}`);
  const last = page.getByRole("group", { name: "Your team" }).getByRole("radio").last();
  await last.check();
  await page.reload();
  expect(await last.isChecked()).toBe(true);
});
