import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { NOTIFICATION_KINDS } from "../../shared/table/notifications/kinds.ts";
import { wordedWithoutTable, worded } from "../../shared/table/notifications/words.ts";
import { app } from "../../worker/app.ts";
import { answerIn } from "../../worker/language.ts";
import { notFound } from "../../worker/messages.ts";
import { TableStore } from "../../worker/table/store.ts";
import { call, paired, signUp, stranger } from "./support/api.ts";
import { MINUTE, pass, tableObject, useStoppedClock } from "./support/clock.ts";
import { alone, confirmed, signInMail } from "./support/mail.ts";
import { usePushService } from "./support/push.ts";
import { seated, storedIn } from "./support/tables.ts";

useStoppedClock();
const push = usePushService();

const headers = { "Accept-Language": "en;q=0.5, en-XA" };
const twoPeople = async () => [await signUp("小魚"), await signUp("大魚")];

/** Fields' names and types are the API's own, and are not translated. */
function expectTranslated(text) {
  expect(text.replace(/"[\w.]+"|\b(string|number|boolean|Object)\b/g, "")).toMatch(/^[^a-z]+$/i);
}

test("every route refuses in the language asked for", async () => {
  const { id, people } = await seated(await twoPeople());
  const outsider = await signUp("外");
  const routes = new Set(app.routes.map(({ method, path }) => `${method} ${path}`));
  const body = { seat: 9, seats: 9, from: 0, to: 1, key: "a", code: "a", id: "a", days: 99 };
  const codes = new Set();
  for (const route of routes) {
    const [method, path] = route.split(" ");
    if (method === "ALL" || route === "DELETE /api/me" || /^\/g\/|openapi/.test(path)) continue;
    for (const { token } of [stranger, outsider, people[0]]) {
      const request = { token, headers, body: method === "GET" ? undefined : body };
      const { code, json } = await call(method, path.replace(":id", id), request);
      if (code) expectTranslated(json.error.message);
      codes.add(code);
    }
  }
  expect(codes.size).toBeGreaterThan(12);
}, 60_000);

test("a socket, a push and a preview follow the account's language", async () => {
  const [ana, ben] = await twoPeople();
  await ana.put("/api/me/language", { language: "en-XA" });
  const device = await push.subscribe(ana);
  const table = await seated([ana, ben], { autoStart: false });
  await ana.post("/api/me/push/test");
  await pass(MINUTE, table);
  const line = await ana.watch(table.id);
  const { error } = await line.ask({ type: "move", id: "a", seen: 0, move: "a1-a2" });
  const { description } = await tableObject(table.id).preview();
  const texts = [...device.take(), error.message, description];
  expect(texts).toHaveLength(4);
  texts.forEach(expectTranslated);
  expect((await ben.act(table.id, "start")).json.error.message).toBe("Only the host can do that.");
});

test("mail about a turn, and a link to sign in, follow the account's language", async () => {
  const [ana, ben] = await twoPeople();
  await ana.put("/api/me/language", { language: "ta" });
  const inbox = await confirmed(ana);
  const table = await seated([ana, ben]);
  while ((await table.turn()).mover !== ana) await table.step();
  await pass(MINUTE, table);
  const mails = [...inbox.take(), ...(await signInMail(inbox, alone(ana)))];
  expect(mails).toHaveLength(2);
  for (const text of mails.flatMap((mail) => [mail.subject, mail.text])) {
    expect(text).toMatch(/\p{Script=Tamil}/u);
    expectTranslated(text.replace(/https:\S+|Longline|UTC|[AP]M|[a-e]\d/g, ""));
  }
});

const refusalFor = async ({ token }, headers) =>
  (await call("GET", "/api/nowhere", { token, headers })).json.error.message;
const [inEnglish, inPseudo] = ["en", "en-XA"].map((tag) => answerIn(tag, notFound));

test("an answer follows the page, or else the player's choice, or else Accept-Language, or else is English", async () => {
  const ana = await signUp("小魚");
  await ana.put("/api/me/language", { language: "en-XA", chosen: false });
  expect(await refusalFor(ana, {})).toBe(inEnglish);
  expect(await refusalFor(ana, headers)).toBe(inPseudo);
  await ana.put("/api/me/language", { language: "en-XA" });
  expect(await refusalFor(ana, { "Accept-Language": "en" })).toBe(inPseudo);
  expect(await refusalFor(ana, { Cookie: "language=en" })).toBe(inEnglish);
});

test.each(["fr", "", "%E0%A4", "../ta", "__proto__"])(
  "the cookie language=%s is passed over",
  async (tag) => {
    expect(await refusalFor(stranger, { ...headers, Cookie: `language=${tag}` })).toBe(inPseudo);
  },
);

test.each([
  { heir: { language: "hi", chosen: false }, guest: { language: "ta" }, tag: "ta", chosen: true },
  { heir: { language: "hi" }, guest: { language: "ta" }, tag: "hi", chosen: true },
  {
    heir: { language: "hi", chosen: false },
    guest: { language: "ta", chosen: false },
    tag: "hi",
    chosen: false,
  },
])(
  "a guest's choice passes only to an heir who has made none: $tag, $chosen",
  async ({ heir, guest, ...setting }) => {
    const [ana, ben] = await twoPeople();
    await ana.put("/api/me/language", heir);
    await ben.put("/api/me/language", guest);
    await paired(ana, ben);
    expect((await ana.get("/api/me")).json.languageSetting).toEqual(setting);
    expect((await ana.get("/api/me/export")).json.languageSetting).toEqual(setting);
  },
);

test("an account takes its browser's language until the player chooses one", async () => {
  const { json } = await call("POST", "/api/me", { headers, body: { name: "小魚" } });
  const { token } = json;
  const after = async (body) => {
    if (body) await call("PUT", "/api/me/language", { token, body });
    return (await call("GET", "/api/me", { token })).json.languageSetting;
  };
  expect(await after()).toEqual({ tag: "en-XA", chosen: false });
  expect(await after({ language: "hi", chosen: false })).toEqual({ tag: "hi", chosen: false });
  expect(await after({ language: "es-MX" })).toEqual({ tag: "es", chosen: true });
  expect(await after({ language: "hi", chosen: false })).toEqual({ tag: "es", chosen: true });
});

test("every kind of notification is translated", async () => {
  const people = await twoPeople();
  const { id, turn } = await seated(people);
  const { mover, other } = await turn();
  const seat = people.indexOf(other);
  await other.act(id, "chat", { text: "魚" });
  await runInDurableObject(tableObject(id), (_, { storage }) => {
    const store = new TableStore(storage);
    const table = structuredClone(store.table);
    Object.assign(table.seats[seat], { offer: "key", formerly: ["someone"] });
    table.seatRequests = ["outsider"];
    for (const [kind, rule] of Object.entries(NOTIFICATION_KINDS)) {
      const owed = [{ kind, rev: 1, turn: 0, from: seat, seat, team: 0, line: 0 }];
      const reader = kind === "seat-free" ? "outsider" : mover.id;
      // No one table makes every kind true.
      const { holds } = rule;
      rule.holds = () => true;
      const texts = answerIn("en-XA", () => [
        ...worded(table, store.readable(table), reader, owed),
        ...wordedWithoutTable("", owed),
      ]);
      rule.holds = holds;
      expect(texts, kind).not.toEqual([]);
      for (const { title, body } of texts) expectTranslated(title + body);
    }
  });
});

test("a former player is named in the reader's language, and in none in storage", async () => {
  const [ana, ben] = await twoPeople();
  const table = await seated([ana, ben]);
  await pass(MINUTE, table);
  await ben.delete("/api/me");
  await pass(MINUTE, table);
  expect(await ana.games()).toMatchObject([{ others: ["Former player"] }]);
  expectTranslated((await call("GET", `/api/games/${table.id}`, { headers })).json.seats[1].label);
  expect(JSON.stringify(await storedIn(tableObject(table.id)))).not.toContain("Former");
});

test("an over-long recovery link is a wrong one", async () => {
  const secret = "a".repeat(5000);
  expect((await stranger.post("/api/sign-in/recovery", { secret })).code).toBe("wrong-link");
});

test("a right-to-left name keeps its place in the server's English sentences", async () => {
  const { id } = await seated([await signUp("سارة"), await signUp("Ben")]);
  expect((await tableObject(id).preview()).description).toContain("\u2068سارة\u2069");
});
