import { expect, test } from "vitest";
import { chooseYours, moveYours } from "../../shared/games/fish-eat-fish/messages.ts";
import { CHOSEN_LANGUAGE } from "../../shared/wording/editions.ts";
import { inLanguage } from "../../shared/wording/language.ts";
import { languageFor } from "../../shared/wording/languages.ts";
import { signInHere } from "../../web/features/account/sign-in.messages.ts";
import { playBots } from "../../web/features/ladder/play-bots.messages.ts";
import { yourName } from "../../web/features/shell/messages.ts";
import { rematch } from "../../web/features/table/result/messages.ts";
import { INSTALLING, PHONE, useBrowser } from "../support/browser.ts";
import { installed } from "../support/device.ts";
import { deliverPush, notifications, subscribeAs } from "../support/notifications.ts";
import { seedWhere, startGame } from "../support/play.ts";
import { nextMove, playUntil } from "../support/self-play.ts";
import { useSite } from "../support/site.ts";

const { server, push } = useSite();
const { newPerson, signedIn } = useBrowser(server, { notifications: "real" });

const SCRIPTS = { ta: /\p{Script=Tamil}/u, ar: /\p{Script=Arabic}/u };
const scriptsIn = (text) => Object.keys(SCRIPTS).filter((tag) => SCRIPTS[tag].test(text));
const control = (page, what) =>
  page.locator(`[data-tap="${what}"]`).filter({ visible: true }).first();
const editionsOf = (addresses) => [
  ...new Set(
    addresses
      .filter((one) => /assets.*\.js$/.test(one))
      .map((one) => /assets\/(\w+)\//.exec(one)?.[1] ?? "en"),
  ),
];

test("a Tamil phone plays an Arabic desktop, and each is notified in its own language", async () => {
  const notified = { ...INSTALLING, permissions: ["notifications"] };
  const people = [
    { tag: "ta", ...(await signedIn("Ana", { ...PHONE, ...notified, locale: "ta-IN" })) },
    { tag: "ar", ...(await signedIn("Ben", { ...notified, locale: "ar-EG" })) },
  ];
  for (const person of people) {
    person.device = await push.subscribe(person.api);
    await subscribeAs(person.page, person.device);
    await person.page.goto("/");
    await expect
      .poll(async () => (await person.api.call("GET", "/api/me")).languageSetting.tag)
      .toBe(person.tag);
  }
  const apis = people.map(({ api }) => api);
  const terms = { game: "fish-eat-fish", seats: 2, options: { setup: "random", mustAttack: true } };
  // Ben's joining begins the game, so a first turn of his would wait half a minute for his page.
  await server.seed(seedWhere(terms, (state, game) => game.waitingOn(state).includes(0)));
  const id = await startGame(apis, terms);
  const look = () => apis[0].look(id);

  // The first two turns are taken while both are away from the table.
  for (const moves of [0, 1]) {
    await playUntil(id, apis, ({ moveCount }) => moveCount === moves);
    const { tag, page, device } = people[(await look()).waitingOn[0]];
    await deliverPush(page, (await device.received(/./)).text);
    await expect.poll(() => notifications(page)).toHaveLength(1);
    const [{ title, body }] = await notifications(page);
    expect([scriptsIn(title), scriptsIn(body)]).toEqual([[tag], [tag]]);
  }
  expect(people.filter(({ device }) => device.pushes.length === 0)).toEqual([]);

  for (const { page } of people) {
    await page.goto(`/g/${id}`);
    const [a1, e1] = await Promise.all(["a1", "e1"].map((at) => control(page, at).boundingBox()));
    expect(a1.x).toBeLessThan(e1.x);
  }
  expect(await people[1].page.locator("html").getAttribute("dir")).toBe("rtl");

  for (let game = await look(); game.status === "playing"; game = await look()) {
    const { seat, move } = await nextMove(id, apis, game.waitingOn);
    const { page, tag } = people[seat];
    const isCard = move.startsWith("card");
    await page
      .getByText(inLanguage(languageFor(tag), isCard ? chooseYours : moveYours))
      .first()
      .waitFor();
    const taps = isCard ? [move.replace(" ", ":")] : move.match(/[a-e][1-5]/g);
    for (const what of [...taps, "confirm"]) await control(page, what).click();
    await expect.poll(async () => (await look()).moveCount).toBeGreaterThan(game.moveCount);
  }
  for (const { page, tag } of people) {
    await page.getByRole("button", { name: inLanguage(languageFor(tag), rematch) }).waitFor();
    expect(scriptsIn(await page.locator("body").innerText())).toEqual([tag]);
  }
}, 240_000);

test("a language chosen before a name follows the account, and a device fetches and keeps no other", async () => {
  const phone = await newPerson({ ...PHONE, ...INSTALLING });
  await phone.goto("/");
  await installed(phone);
  await phone.getByRole("button", { name: "Language" }).click();
  await phone.getByText("model-translated").waitFor();
  await phone.getByRole("button", { name: "Español" }).click();
  await phone.locator("html[lang=es] main h1").waitFor();
  const kept = () =>
    phone.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
    });
  await expect.poll(async () => editionsOf(await kept())).toEqual(["es"]);
  await phone
    .getByRole("button", { name: inLanguage(languageFor("es"), () => playBots({ level: "easy" })) })
    .first()
    .click();
  await phone.getByLabel(inLanguage(languageFor("es"), yourName)).fill("Ana");
  await phone.keyboard.press("Enter");
  await phone.waitForURL(/\/g\//);
  await expect
    .poll(async () => (await (await phone.request.get("/api/me")).json()).languageSetting)
    .toEqual({ tag: "es", chosen: true });

  const laptop = await newPerson({ locale: "hi" });
  const { code } = await (await phone.request.post("/api/me/pairing")).json();
  await laptop.goto(`/sign-in?next=/people#code=${code}`);
  const enter = laptop.getByRole("button", { name: inLanguage(languageFor("hi"), signInHere) });
  await enter.waitFor();
  // The link outlasts the reload that the switch would make.
  await laptop.reload();
  await enter.click();
  await laptop.locator("html[lang=es] main h1").waitFor({ state: "attached" });
  expect(laptop.url()).toBe(`${server.url}/people`);
  expect(await laptop.evaluate(() => sessionStorage.length)).toBe(0);
  const fetched = await laptop.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  expect(editionsOf(fetched)).toEqual(["es"]);
});

test("a switch that cannot reach the server says so, and one that can comes back to its place", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  await page.goto("/settings");
  const arabic = page.getByRole("button", { name: "العربية" });
  await page.route("**/me/language", (route) => route.abort(), { times: 1 });
  await arabic.click();
  await page.getByRole("alert").getByText("out of reach").waitFor();
  expect(await arabic.getAttribute("aria-pressed")).toBe("false");

  await arabic.click();
  await page.locator("html[lang=ar] .language-switch").waitFor();
  expect((await api.call("GET", "/api/me")).languageSetting).toEqual({ tag: "ar", chosen: true });
  await expect.poll(async () => (await arabic.boundingBox()).y).toBeLessThan(PHONE.viewport.height);
  const directions = await arabic
    .locator("svg, svg > *")
    .evaluateAll((parts) => parts.map((part) => getComputedStyle(part).direction));
  expect(directions, "a picture is placed by the page, but not mirrored").toEqual(["rtl", "ltr"]);
});

test("on a slow link the last language tapped wins, and a player who has moved on keeps their page", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  await page.goto("/settings");
  const link = Promise.withResolvers<void>();
  await page.route("**/me/language", (route) => link.promise.then(() => route.continue()));
  for (const name of ["தமிழ்", "Español"]) await page.getByRole("button", { name }).click();
  await page.getByRole("link", { name: "Your bots" }).click();
  link.resolve();
  await page.waitForFunction((key) => localStorage.getItem(key) === "es", CHOSEN_LANGUAGE);
  expect((await api.call("GET", "/api/me")).languageSetting.tag).toBe("es");
  expect(page.url()).toBe(`${server.url}/bots`);
  await page.getByRole("link", { name: "Longline" }).click();
  await page.locator("html[lang=es] main h1").waitFor();
});

test("a browser that stores nothing leaves the account's language alone", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  await page.addInitScript(`Object.defineProperty(window, "localStorage", { value: null })`);
  await page.goto("/settings");
  await page.getByRole("button", { name: "Español" }).click();
  await page.getByRole("alert").getByText("stores nothing").waitFor();
  expect((await api.call("GET", "/api/me")).languageSetting.chosen).toBe(false);
});
