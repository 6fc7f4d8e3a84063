import { describe, expect, test } from "vitest";
import { GAMES } from "../../shared/games/index.ts";
import { inLanguage } from "../../shared/wording/language.ts";
import { languageFor, TRANSLATIONS } from "../../shared/wording/languages.ts";
import { loading } from "../../web/ui/messages.ts";
import { layoutFaults, NARROWEST, violationsInWords } from "../support/axe.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { seasonedClub } from "../support/club.ts";
import { saidInLatin, explore } from "../support/explore.ts";
import { leadAgainstBots, startGame } from "../support/play.ts";
import { playUntil } from "../support/self-play.ts";
import { useSite } from "../support/site.ts";

const { server, signUp } = useSite({ BOT_PACE: "0" });
const { newPerson } = useBrowser(server);
const { SCREENSHOTS } = process.env;

/** What no language changes: names of products and bots, addresses, codes, ranks and coordinates. */
const UNTRANSLATED =
  /Longline|\S+\.(txt|md)|localhost:[\w/#=-]+|Chrome|Linux|UTC|\d\s([AP]M|[ap]m)\b|Marlin|Bream|Pike|Minnow|Ray|Perch|Wrasse|https?:\S+|\b[\da-f…]{8,}|\b\w{4}-\w{4}\b|\b[JQKA]\b|\b[a-g]\d?\b/g;

/** The pages to visit, and whose they are. Every language sees the same ones. */
let arranged;

async function arrange() {
  const tours = {};
  const [anna, ...others] = await Promise.all(
    ["Анна", "Борис", "Вера", "Глеб", "Дарья"].map(signUp),
  );
  const [boris, vera] = others;
  const lobby = { game: GAMES.at(-1).id, seats: 4 };
  const [hers, his] = [await anna.create(lobby), await boris.create(lobby)];
  await anna.addBot(hers.id);
  const resigned = await startGame([anna, boris]);
  await anna.call("POST", `/api/games/${resigned}/resign`);
  await startGame([anna, vera]);
  // A club seats people by chance, so she is the member who sits out.
  const club = await seasonedClub([...others, anna], { name: "Четверг" });
  await boris.call("POST", "/api/me/recovery", { id: crypto.randomUUID() });
  const ofGames = GAMES.flatMap(({ id }) => ["new", "rules", "learn"].map((to) => `/${to}/${id}`));
  const exercises = ["", "/claims", "/listen", "/winning-move"].map((id) => `/practice${id}`);
  tours.newcomer = {
    paths: ["/", "/sign-in", "/find", "/review", "/nowhere", `/g/${his.id}`, `/c/${club.id}`],
  };
  // The date picks the puzzle, and a Sunday's is the longest.
  tours.learner = { date: "2027-01-31", paths: [...ofGames, "/puzzle", ...exercises] };
  tours.player = { who: anna, paths: ["/", "/people", "/bots", `/g/${hers.id}`, `/g/${resigned}`] };
  tours.organiser = { who: boris, paths: ["/settings", "/clubs/new", `/c/${club.id}`] };
  for (const { id: game, usualSeats: seats } of GAMES) {
    const over = await leadAgainstBots(anna, { game, seats, bots: "strong" });
    await playUntil(over, [anna]);
    const running = await leadAgainstBots(anna, { game, seats });
    const isUnderWay = ({ moveCount, waitingOn }) => moveCount > 12 && waitingOn[0] === 0;
    await playUntil(running, [anna], isUnderWay);
    tours[game] = { who: anna, paths: [`/g/${running}`, `/g/${over}`, `/review/${over}`] };
  }
  return tours;
}

/** Runs in the page. Playwright's routes could do the same, but they turn the browser's cache off. */
function refuseChanges() {
  const send = fetch;
  const isHarmless = (url) =>
    /\/me\/(pairing|language)/.test(url) ||
    (location.pathname === "/settings" && url.endsWith("/me/recovery"));
  window.fetch = (...given) => {
    const request = new Request(...given);
    return request.method === "GET" || isHarmless(request.url)
      ? send(request)
      : Promise.reject(new TypeError("Failed to fetch"));
  };
  const write = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    if (!/"type":"(move|seen)"/.test(text)) write.call(this, text);
  };
}

/** Runs in the page. Cards that lie side by side run from left to right in every language. */
function mirroredCards() {
  const cards = [...document.querySelectorAll(".fef-card, .lit-card")].filter(
    (card) => card.checkVisibility() && !card.closest(".lit-ring, .fef-duel"),
  );
  return cards.slice(1).flatMap((card, index) => {
    const [before, after] = [cards[index], card].map((each) => each.getBoundingClientRect());
    const isMirrored = before.top === after.top && after.left < before.left;
    return isMirrored
      ? [`mirrored cards in ${card.parentElement.closest("[class]").className}`]
      : [];
  });
}

/** A person on the narrowest phone. Whatever would change anything is refused, so that a screen stays and shows its refusal. */
async function onlooker(locale, who) {
  const page = await newPerson({ ...PHONE, viewport: NARROWEST, locale, timezoneId: "UTC" });
  if (who)
    await page.context().addCookies([{ name: "longline", value: who.token, url: server.url }]);
  await page.addInitScript(refuseChanges);
  return page;
}

const TOURS = ["newcomer", "learner", "player", "organiser", ...GAMES.map(({ id }) => id)];

describe.each(Object.keys(TRANSLATIONS))("in %s", (tag) => {
  const { name, messages } = TRANSLATIONS[tag];
  const isLatin = /[a-z]/i.test(name);
  // In another script, a Latin word that its catalogue lacks has missed the catalogues.
  const borrowed = new Set(
    Object.values(messages).flatMap(
      (text) =>
        text.replace(/\{\w+|<\/?\w+|\w+,? (?=\{)|select|plural/g, "").match(/[a-z]+/gi) ?? [],
    ),
  );
  const isStray = (text) =>
    text
      .replace(UNTRANSLATED, "")
      .match(/[a-z]+/gi)
      ?.some((word) => !borrowed.has(word));

  test.each(TOURS)(
    "the screens of %s are translated, fit 320 px and pass axe",
    async (tour) => {
      const { who, date, paths } = (await (arranged ??= arrange()))[tour];
      const page = await onlooker(tag, who);
      if (date) await page.clock.setFixedTime(date);
      const faults = new Map();
      for (const [index, path] of paths.entries()) {
        let step = 0;
        for await (const { opened } of explore(page, path, inLanguage(languageFor(tag), loading))) {
          const label = `${tour}-${index}-${String(step++).padStart(2, "0")}`;
          const found = [
            ...(isLatin ? [] : await page.evaluate(saidInLatin)).filter(isStray),
            ...(await layoutFaults(page)),
            ...(await page.evaluate(mirroredCards)),
            ...(opened || SCREENSHOTS ? await violationsInWords(page) : []),
          ];
          for (const fault of found) if (!faults.has(fault)) faults.set(fault, `${label} ${fault}`);
          if (SCREENSHOTS)
            await page.screenshot({
              path: `${SCREENSHOTS}/${tag}/${label}.png`,
              fullPage: step === 1,
            });
        }
        expect(await page.locator("html").getAttribute("lang")).toBe(tag);
      }
      expect([...faults.values()]).toEqual([]);
    },
    240_000,
  );
});
