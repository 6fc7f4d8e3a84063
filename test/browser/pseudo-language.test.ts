import { expect, test } from "vitest";
import { GAMES } from "../../shared/games/index.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { seasonedClub } from "../support/club.ts";
import { leadAgainstBots, startGame } from "../support/play.ts";
import { playUntil } from "../support/self-play.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite({ BOT_PACE: "0" });
const { newPerson, signedIn } = useBrowser(server);
const PSEUDO = { ...PHONE, locale: "en-XA" };

/** What no language changes: names of products and bots, addresses, codes, ranks and coordinates. */
const UNTRANSLATED =
  /Longline|\S+\.txt|localhost:[\w/#=-]+|Chrome|Linux|UTC|Marlin|Bream|Pike|Minnow|Ray|Perch|Wrasse|https?:\S+|\b[\da-f…]{8,}|\b\w{4}-\w{4}\b|\b[JQKA]\b|\b[a-g]\d?\b/g;

/** Runs in the page: presses each kind of control once, sheets and tabs included, and gives all that was said. */
async function explore() {
  const said = new Set();
  const pressed = new Set();
  const pause = () => new Promise((resolve) => setTimeout(resolve, 25));
  function listen() {
    said.add(document.title);
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      if (!parentElement.closest("noscript, #too-old")) said.add(data);
    }
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
      for (const one of document.querySelectorAll(`[${name}]`)) said.add(one.getAttribute(name));
  }
  const kindOf = (control) =>
    control.closest("svg, [role=grid], table") || /[\d♠♥♦♣]/.test(control.ariaLabel ?? "")
      ? control.getAttribute("class")
      : (control.ariaLabel ?? control.textContent);
  const start = location.pathname;
  for (let loading = 0; location.pathname === start && pressed.size < 60;) {
    await pause();
    listen();
    if (document.body.textContent.includes("Ĺóáďíñğ") && loading++ < 200) continue;
    const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
    const controls = (sheet ?? document).querySelectorAll("button, summary, [role=button]");
    const fresh = [...controls].filter(
      (one) => one.checkVisibility() && !one.closest(".sheet-head") && !pressed.has(kindOf(one)),
    );
    // A tab's own controls come before the next tab.
    const next = fresh.find((one) => one.role !== "tab") ?? fresh[0];
    if (next) {
      pressed.add(kindOf(next));
      next.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    } else if (sheet) sheet.close();
    else break;
  }
  return [...said];
}

/** Whatever would change the table or the account is refused, so that a screen stays and shows its refusal. */
async function straysAt(page, ...paths) {
  await page.route(/\/api\/(?!me\/(pairing|recovery|language))/, (route) =>
    route.request().method() === "GET" ? route.fallback() : route.abort(),
  );
  const strays = [];
  for (const path of paths) {
    await page.goto(path);
    await page.locator("main h1").first().waitFor({ state: "attached" });
    const said = await page.evaluate(explore);
    expect(said.join(), path).toMatch(/[éóáí]/);
    strays.push(...said.filter((text) => /[a-z]/i.test(text.replace(UNTRANSLATED, ""))));
  }
  return [...new Set(strays)];
}

test("a newcomer's pages have no word outside the catalogues", async () => {
  const { id } = await (await signUp("Борис")).create({ game: GAMES.at(-1).id, seats: 4 });
  const ofGames = GAMES.flatMap((game) =>
    ["new", "rules", "learn"].map((page) => `/${page}/${game.id}`),
  );
  const paths = [
    "/",
    "/sign-in",
    "/settings",
    "/bots",
    "/review",
    "/practice",
    "/nowhere",
    "/g/none",
    `/g/${id}`,
  ];
  expect(await straysAt(await newPerson(PSEUDO), ...paths, ...ofGames)).toEqual([]);
});

test("nor have a player's home, settings and lobby", async () => {
  const { page, api } = await signedIn("Анна", PSEUDO);
  const resigned = await startGame([api, await signUp("Борис")]);
  await api.call("POST", `/api/games/${resigned}/resign`);
  await startGame([api, await signUp("Вера")]);
  const { id } = await api.create({ game: GAMES.at(-1).id, seats: 4 });
  await api.addBot(id);
  expect(await straysAt(page, "/", "/settings", `/g/${id}`, `/g/${resigned}`)).toEqual([]);
});

test("nor has a club, to its organiser or a visitor", async () => {
  const { page, api } = await signedIn("Анна", PSEUDO);
  const others = await Promise.all(["Борис", "Вера", "Глеб"].map(signUp));
  const { id } = await seasonedClub([api, ...others], { name: "Четверг" });
  expect(await straysAt(page, "/", "/clubs/new", `/c/${id}`)).toEqual([]);
  expect(await straysAt(await newPerson(PSEUDO), `/c/${id}`, "/c/none")).toEqual([]);
});

test.each(GAMES)(
  "nor has $id, under way, over or in review",
  async ({ id: game, seatCounts: [seats] }) => {
    const { page, api } = await signedIn("Анна", PSEUDO);
    const over = await leadAgainstBots(api, { game, seats, bots: "strong" });
    await playUntil(over, [api]);
    const running = await leadAgainstBots(api, { game, seats });
    await playUntil(
      running,
      [api],
      ({ moveCount, waitingOn }) => moveCount > 12 && waitingOn[0] === 0,
    );
    expect(await straysAt(page, `/g/${running}`, `/g/${over}`, `/review/${over}`)).toEqual([]);
  },
);
