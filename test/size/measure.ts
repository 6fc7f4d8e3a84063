import type { Browser, Page, Request } from "playwright-core";
import { GAMES } from "../../shared/games/index.ts";
import { Client } from "../support/api.ts";
import { foundClub, tellClub } from "../support/club.ts";
import { startGame } from "../support/play.ts";

const SCREENS = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

/** A page has loaded when it has been idle and asked for nothing for this long. */
const QUIET_MS = 200;

interface Visit {
  readonly name: string;
  readonly path: string;
  /** `null` for a newcomer. */
  readonly who: Client | null;
  /** A button that leads from the page's introduction to the page itself. */
  readonly past?: string;
}

interface PageScripts {
  readonly name: string;
  readonly scripts: string[];
}

/** Every script that each page and its Web Workers fetch, in English, on a phone and on a desktop. */
export async function pageScripts(browser: Browser, origin: string) {
  const visits = await visitsAt(origin);
  const byScreen = Object.entries(SCREENS).map(async ([screen, options]) => {
    const pages: PageScripts[] = [];
    for (const [who, own] of Map.groupBy(visits, (visit) => visit.who)) {
      // One tab for each person, since starting one costs more than any page.
      await using context = await browser.newContext({ ...options, serviceWorkers: "block" });
      if (who) await context.addCookies([{ name: "longline", value: who.token!, url: origin }]);
      const page = await context.newPage();
      for (const { name, path, past } of own) {
        const scripts = await scriptsOf(page, origin + path, past);
        pages.push({ name: `${name}, ${screen}`, scripts });
      }
    }
    return pages;
  });
  return (await Promise.all(byScreen)).flat().toSorted((a, b) => a.name.localeCompare(b.name));
}

async function visitsAt(origin: string): Promise<Visit[]> {
  const most = Math.max(...GAMES.map(({ usualSeats }) => usualSeats));
  const everyone = await Promise.all(
    Array.from({ length: most }, (_, n) => Client.signUp(origin, `Player ${n}`)),
  );
  const [host] = everyone;
  const seeker = await Client.signUp(origin, "Seeker");
  await seeker.call("POST", "/api/me/search", { game: GAMES[0].id, secondsPerMove: 86_400 });
  const visits: Visit[] = [
    { name: "Home, for a newcomer", path: "/", who: null },
    { name: "Home, for a player", path: "/", who: host },
    { name: "Settings", path: "/settings", who: host },
    { name: "Your bots", path: "/bots", who: host },
    { name: "Results and people", path: "/people", who: host },
    { name: "Find a game", path: "/find", who: null },
    { name: "Home, while waiting", path: "/", who: seeker },
    { name: "The daily puzzle", path: "/puzzle", who: null },
    { name: "Sign-in", path: "/sign-in", who: null },
    { name: "Opening a record", path: "/review", who: null },
  ];
  visits.push(
    { name: "Practice", path: "/practice", who: null },
    ...["claims", "listen", "winning-move"].map((id) => ({
      name: `Practice: ${id}`,
      path: `/practice/${id}`,
      past: "To the board",
      who: null,
    })),
  );
  const club = await foundClub(everyone.slice(0, 2));
  await tellClub(host, club, "queue", { wants: "always" });
  visits.push(
    { name: "Club: founding", path: "/clubs/new", who: host },
    { name: "Club: invitation", path: `/c/${club}`, who: null },
    { name: "Club: a member's page", path: `/c/${club}`, who: host },
  );
  for (const { id: game, title, usualSeats: seats } of GAMES) {
    const people = everyone.slice(0, seats);
    const { id: open } = await host.create({ game, seats });
    const [running, over] = [await startGame(people, { game }), await startGame(people, { game })];
    const [awaited] = (await host.look(running)).waitingOn;
    for (const person of people) {
      if ((await host.look(over)).status === "playing")
        await person.call("POST", `/api/games/${over}/resign`);
    }
    visits.push(
      { name: `${title}: new game`, path: `/new/${game}`, who: host },
      { name: `${title}: rules`, path: `/rules/${game}`, who: null },
      { name: `${title}: tutorial`, path: `/learn/${game}`, who: null },
      { name: `${title}: invitation`, path: `/g/${open}`, who: null },
      { name: `${title}: lobby`, path: `/g/${open}`, who: host },
      { name: `${title}: running`, path: `/g/${running}`, who: people[awaited] },
      { name: `${title}: waiting`, path: `/g/${running}`, who: people[(awaited + 1) % seats] },
      { name: `${title}: finished`, path: `/g/${over}`, who: host },
      { name: `${title}: review`, path: `/review/${over}`, who: host },
    );
  }
  return visits;
}

async function scriptsOf(page: Page, address: string, past?: string): Promise<string[]> {
  const asked: string[] = [];
  const pending = new Set<Request>();
  const faults: Error[] = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("request", (request) => {
    asked.push(new URL(request.url()).pathname);
    pending.add(request);
  });
  page.on("requestfinished", (request) => pending.delete(request));
  page.on("requestfailed", (request) => pending.delete(request));
  // A worker's own script may never be reported as finished.
  page.on("worker", (worker) => {
    for (const request of pending) if (request.url() === worker.url()) pending.delete(request);
  });
  await page.goto(address);
  if (past) await page.getByRole("button", { name: past }).click();
  await page.locator("h1").first().waitFor({ state: "attached" });
  for (let before = 0; asked.length > before;) {
    // An answer that is still to come may call for more, so its round does not count as quiet.
    before = pending.size > 0 ? 0 : asked.length;
    await page.evaluate(`new Promise((done) => requestIdleCallback(done, { timeout: 2000 }))`);
    await page.waitForTimeout(pending.size > 0 ? 20 : QUIET_MS);
  }
  page.removeAllListeners();
  if (faults.length > 0) throw new AggregateError(faults, `${address} failed.`);
  return [...new Set(asked.filter((path) => path.endsWith(".js")))];
}
