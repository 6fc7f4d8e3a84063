import { Validator } from "@cfworker/json-schema";
import { env } from "cloudflare:workers";
import * as v from "valibot";
import { beforeAll, expect, test } from "vitest";
import { app } from "../../worker/app.ts";
import { unsubscribeKey } from "../../worker/mail/links.ts";
import { ANSWERS } from "../../worker/openapi/answers.ts";
import { OPERATIONS } from "../../worker/openapi/operations.ts";
import { call, signUp, stranger } from "./support/api.ts";
import { DAY, pass, useStoppedClock } from "./support/clock.ts";
import { inboxOf, keyIn, signInMail } from "./support/mail.ts";
import { usePushService } from "./support/push.ts";
import { newTable } from "./support/tables.ts";

useStoppedClock();
const push = usePushService();

let document;
let operations;
beforeAll(async () => {
  document = (await stranger.get("/api/openapi.json")).json;
  operations = new Map(
    Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [
        `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ":$1")}`,
        operation,
      ]),
    ),
  );
});

function faults({ content }, value) {
  const schema = { ...content["application/json"].schema, components: document.components };
  return new Validator(schema, "2020-12").validate(value).errors;
}

test("the document lists exactly the app's API routes, each under its own id", () => {
  const routes = app.routes
    .filter(({ method, path }) => method !== "ALL" && path.startsWith("/api/"))
    .map(({ method, path }) => `${method} ${path}`);
  expect(new Set(operations.keys())).toEqual(new Set(routes));
  expect(new Set(Object.keys(OPERATIONS))).toEqual(new Set(routes));
  const ids = new Set(Array.from(operations.values(), ({ operationId }) => operationId));
  expect(ids.size).toBe(operations.size);
});

test("a request's schema has the route's own bounds and defaults", () => {
  const { requestBody } = operations.get("POST /api/games");
  expect(requestBody.required).toBe(true);
  expect(faults(requestBody, { game: "any", seats: 2 })).toEqual([]);
  expect(faults(requestBody, { game: "any" })).not.toEqual([]);
  expect(faults(requestBody, { game: "any", seats: 2, secondsPerMove: 1 })).not.toEqual([]);
  expect(JSON.stringify(operations.get("POST /api/me"))).toContain("At most 32 visible characters");
  expect(operations.get("POST /api/games/:id/join").requestBody.required).toBe(false);
  expect(operations.get("GET /api/games/:id").parameters).toMatchObject([
    { name: "id", in: "path" },
    { name: "shown", in: "query" },
    { name: "since", in: "query" },
  ]);
});

test("a stranger is turned away from just the routes that are said to need a token", async () => {
  const { id } = await newTable();
  for (const [name, { security, requestBody }] of operations) {
    if (requestBody?.required) continue;
    const [method, path] = name.split(" ");
    const answer = await call(method, path.replace(":id", id));
    expect(answer.status === 401, name).toBe(security === undefined);
    if (answer.code) expect(faults(document.components.responses.Refusal, answer.json)).toEqual([]);
  }
});

test("real requests and answers fit the document, and answers hold nothing more", async () => {
  const untried = new Set(operations.keys());
  async function ask(who, name, { id, ...options } = {}) {
    const [method, path] = name.split(" ");
    const answer = await call(method, path.replace(":id", id).replace(":n", "1"), {
      token: who.token,
      ...options,
    });
    const { requestBody, responses } = operations.get(name);
    expect(Object.keys(responses), `${name}: ${answer.text}`).toContain(String(answer.status));
    if (options.body) expect(faults(requestBody, options.body), name).toEqual([]);
    const shape = OPERATIONS[name].answers[answer.status];
    if (shape) {
      expect(faults(responses[answer.status], answer.json), name).toEqual([]);
      expect(v.parse(ANSWERS[shape], answer.json), name).toEqual(answer.json);
    } else if (OPERATIONS[name].file)
      expect(answer.headers.get("Content-Type")).toContain(OPERATIONS[name].file);
    else expect(answer.text).toBe("");
    untried.delete(name);
    return answer.json;
  }
  const at = (id) => (who, action, body) => ask(who, `POST /api/games/:id/${action}`, { id, body });

  for (const path of ["health", "openapi.json", "push-key"])
    await ask(stranger, `GET /api/${path}`);
  await ask(stranger, "POST /api/me", { body: { name: "Zoe" } });

  const table = await newTable(3, { secondsPerMove: null });
  const [ana, ben, chi] = table.people;
  const act = at(table.id);
  while ((await table.turn()).mover !== ben) await table.step();
  await act(ana, "nudge", { seat: 1 });
  await act(ana, "plan", { plan: null });
  await ask(ana, "GET /api/games/:id/advice", { id: table.id });
  await act(ana, "chat", { text: "Hello" });
  await act(ana, "phrase", { phrase: "hello" });
  await act(ana, "free-chat", { agree: true });
  await ask(stranger, "GET /api/queues");
  await ask(ana, "POST /api/me/search", { body: { game: "literature", secondsPerMove: 60 } });
  await ask(stranger, "GET /api/queues/:id/waiting", { id: "literature" });
  await ask(ana, "GET /api/me/search");
  await ask(ana, "DELETE /api/me/search");
  await ask(ana, "POST /api/me/search/bots");
  await act(ana, "notes", { text: "Mine" });
  await act(ana, "mute", { seat: 2, muted: true });
  await pass(7 * DAY, table);
  await act(ana, "stand-in", { seat: 1 });
  await act(ana, "offer", { seat: 1 });
  await act(ana, "withdraw", { seat: 1 });
  const [{ key }] = (await act(ana, "offer", { seat: 1 })).offers;
  const dev = (table.people[1] = await signUp("Dev"));
  await act(dev, "unask-seat");
  await act(dev, "ask-seat");
  await act(ana, "share-offer", { seat: 1 });
  await act(dev, "take-over", { key });
  await act(dev, "return");
  const { mover } = await table.turn();
  const { legal, moveCount } = await ask(mover, "GET /api/games/:id", { id: table.id });
  await act(mover, "moves", { id: "first", seen: moveCount, move: legal[0] });
  await act(ana, "propose", { kind: "pause" });
  for (const person of [dev, chi]) await act(person, "answer", { agree: true });
  await act(chi, "resume");
  const timed = await newTable(2);
  const giver = timed.people[1 - timed.people.indexOf((await timed.turn()).mover)];
  await at(timed.id)(giver, "more-time", { seat: 1 - timed.people.indexOf(giver) });
  await act(chi, "resign");
  await act(dev, "resign");
  await act(ana, "resign");
  for (const path of ["past", "record", "highlights", "talk"]) {
    await ask(ana, `GET /api/games/:id/${path}`, { id: table.id });
  }
  await pass(0, table);
  await at((await act(ana, "rematch")).id)(ana, "cancel");

  const { id } = await ask(ana, "POST /api/games", {
    body: { game: "literature", seats: 4, autoStart: false, secondsPerMove: 60, readyCheck: true },
  });
  const lobby = at(id);
  await lobby(ana, "entropy", { entropy: "C0ffee" });
  await lobby(ana, "terms", { from: 0, name: "Ours", bankSeconds: 600 });
  await lobby(ana, "resize", { seats: 6 });
  const known = (await ask(ana, "GET /api/games/:id/invitable", { id })).people;
  const person = known.find(({ name }) => name === "Chi").key;
  await lobby(ana, "invite", { person });
  await ask(chi, "GET /api/games/:id", { id });
  await lobby(ana, "block", { seat: 1 });
  await ask(ana, "GET /api/me/people");
  for (const method of ["PUT", "DELETE"])
    await ask(ana, `${method} /api/me/blocks/:id`, { id: person });
  await lobby(chi, "join", { seat: 1 });
  await lobby(chi, "leave");
  await lobby(ana, "bots", { seat: 1, level: "easy" });
  await lobby(ana, "swap", { from: 1, to: 2 });
  await lobby(ana, "remove", { seat: 2 });
  await lobby(chi, "join");
  const [{ n }] = (await lobby(ana, "remove", { seat: 1, keepOut: true })).keepingOut;
  await lobby(ana, "let-in", { n });
  await lobby(chi, "join");
  const { bot } = await ask(ana, "POST /api/me/bots", { body: { id: "b", name: "Nemo" } });
  await lobby(ana, "seat-bot", { bot: bot.id });
  for (const method of ["POST", "DELETE"])
    await ask(ana, `${method} /api/me/bots/:id/token`, { id: bot.id });
  await ask(ana, "GET /api/me/bots");
  await lobby(ana, "fill", { level: "easy" });
  await lobby(ana, "shuffle");
  await lobby(chi, "ready", { ready: true });
  await lobby(ana, "start");
  await lobby(ana, "conventions", { text: "Ask low first" });
  await lobby(chi, "resign");
  await pass(0, { id, people: [ana, chi] });
  await pass(0, table);

  const [eve, fay, gus] = await Promise.all(["Eve", "Fay", "Gus"].map(signUp));
  const house = { name: "Shoal", game: "fish-eat-fish", seats: 2 };
  const club = { id: (await ask(eve, "POST /api/clubs", { body: house })).id };
  const inClub = (who, action, body) =>
    ask(who, `POST /api/clubs/:id/${action}`, { ...club, body });
  await inClub(eve, "queue", { wants: "once" });
  const [first] = (await inClub(fay, "join", { wants: "always" })).tables;
  await fay.act(first.id, "resign");
  await pass(0, { id: first.id, people: [] });
  await inClub(gus, "join");
  await inClub(eve, "terms", { from: 0, botsAfterSeconds: 3600 });
  await inClub(eve, "organisers", { member: 2, organiser: true });
  await inClub(eve, "remove", { member: 3, bar: true });
  await inClub(eve, "unbar", { member: 3 });
  await inClub(eve, "season", { season: 1, endsAt: Date.now() + DAY });
  await inClub(eve, "end-season", { season: 1 });
  for (const path of ["", "/seasons/:n", "/standings.csv"])
    await ask(stranger, `GET /api/clubs/:id${path}`, club);
  const night = { start: "2090-01-10T12:00", zone: "UTC", weekly: true, secondsPerMove: 60 };
  await ask(eve, "PUT /api/clubs/:id/night", { ...club, body: night });
  await inClub(eve, "night/presence", { say: "here" });
  await ask(stranger, "GET /api/clubs/:id/night.ics", club);
  await ask(eve, "DELETE /api/clubs/:id/night", club);
  const { url } = push.listen("https://hooks.test/shoal", () => ({}));
  await ask(eve, "PUT /api/clubs/:id/webhook", { ...club, body: { url, service: "slack" } });
  await ask(eve, "PATCH /api/clubs/:id/webhook", { ...club, body: { holdUps: true } });
  await inClub(eve, "webhook/test");
  await ask(eve, "DELETE /api/clubs/:id/webhook", club);
  await inClub(eve, "link", { from: null });
  await inClub(eve, "leave");
  await inClub(fay, "close");

  const { subscription } = await push.subscribe(ana);
  await ask(ana, "PUT /api/me/push", { body: subscription });
  await ask(ana, "POST /api/me/push/test");
  const hook = push.listen("https://hooks.test/ana", () => ({}));
  await ask(ana, "PUT /api/me/webhook", { body: { url: hook.url, service: "slack" } });
  await ask(ana, "POST /api/me/webhook/test");
  const inbox = inboxOf(ana);
  await ask(stranger, "GET /api/sign-in/email");
  await ask(ana, "PUT /api/me/email", { body: { address: inbox.address } });
  await pass(0, table);
  await ask(stranger, "POST /api/me/email/confirm", { body: { key: keyIn(inbox.take()[0]) } });
  const mailed = await signInMail(inbox, table);
  await ask(stranger, "POST /api/sign-in/email/link", { body: { key: keyIn(mailed[0]) } });
  await ask(stranger, "POST /api/sign-in/email", { body: { address: "nobody@example.org" } });
  await ask(ana, "PATCH /api/me/email", { body: { mode: "digest" } });
  const unsubscribing = { id: unsubscribeKey(ana.id, inbox.address, env.TOKEN_SECRET) };
  for (const method of ["GET", "POST"])
    await ask(stranger, `${method} /api/unsubscribe/:id`, unsubscribing);
  const sleep = { from: "23:00", to: "07:00" };
  await ask(ana, "PUT /api/me/sleep", { body: { zone: "Europe/Paris", sleep } });
  await ask(ana, "PUT /api/me/holiday", { body: { days: 2 } });
  await ask(ana, "PUT /api/me/avatar", { body: { avatar: "crab" } });
  await ask(ana, "PUT /api/me/name", { body: { name: "Anna" } });
  await ask(ana, "POST /api/sign-in/app", { body: { id: "app" } });
  const { code } = await ask(ana, "POST /api/me/pairing");
  await ask(stranger, "POST /api/sign-in/code", { body: { code } });
  const { secret } = await ask(ana, "POST /api/me/recovery");
  await ask(stranger, "POST /api/sign-in/recovery", { body: { secret } });
  await ask(ana, "POST /api/me/passkeys/options");
  await ask(stranger, "POST /api/sign-in/passkey/options");
  const { devices, kinds } = await ask(ana, "GET /api/me/account");
  await ask(ana, "PUT /api/me/kinds", { body: kinds });
  await ask(ana, "PATCH /api/me/kinds", { body: { chat: false } });
  await ask(ana, "PUT /api/me/language", { body: { language: "en-GB" } });
  await ask(ana, "GET /api/me");
  expect((await ask(ana, "GET /api/me/export")).tables).toHaveLength(2);
  await ask(ana, "DELETE /api/me/bots/:id", { id: bot.id });
  await ask(ana, "DELETE /api/me/devices/:id", { id: devices.find((one) => !one.current).id });
  for (const path of ["/push", "/webhook", "/email", ""]) await ask(ana, `DELETE /api/me${path}`);

  // These need a WebSocket or an authenticator.
  expect([...untried].sort()).toEqual([
    "DELETE /api/me/passkeys/:id",
    "GET /api/games/:id/live",
    "GET /api/me/live",
    "POST /api/me/passkeys",
    "POST /api/sign-in/passkey",
  ]);
});
