import { expect, test } from "vitest";
import { app } from "../../worker/app.ts";
import { call, paired, signIn, stranger } from "./support/api.ts";
import { MINUTE, pass, useStoppedClock } from "./support/clock.ts";
import { foundClub } from "./support/clubs.ts";
import { usePushService } from "./support/push.ts";
import { newPeople, newTable, seated } from "./support/tables.ts";

useStoppedClock();
const push = usePushService();

/** What a stranger may call too. Any route that is not listed must refuse. */
const OPEN = new Set([
  "GET /api/push-key",
  "GET /api/health",
  "GET /api/openapi.json",
  "GET /g/*",
  "GET /c/*",
  "POST /api/me",
  "POST /api/sign-in/code",
  "POST /api/sign-in/recovery",
  "POST /api/sign-in/passkey",
  "POST /api/sign-in/passkey/options",
  "GET /api/sign-in/email",
  "POST /api/sign-in/email",
  "POST /api/sign-in/email/link",
  "POST /api/me/email/confirm",
  "GET /api/unsubscribe/:id",
  "POST /api/unsubscribe/:id",
  "GET /api/queues",
  "GET /api/queues/:id/waiting",
  "GET /api/clubs/:id",
  "GET /api/clubs/:id/seasons/:n",
  "GET /api/clubs/:id/standings.csv",
  "GET /api/clubs/:id/night.ics",
  "GET /api/games/:id",
  "GET /api/games/:id/live",
  "GET /api/games/:id/past",
  "GET /api/games/:id/record",
  "GET /api/games/:id/highlights",
]);

/** Fits every route's schema, so that no route gets by with refusing the body. */
const BODY = {
  name: "Eve",
  address: "eve@example.org",
  mode: "off",
  days: 1,
  zone: "UTC",
  sleep: null,
  url: "https://hooks.test/a",
  service: "ntfy",
  turns: true,
  reminders: true,
  nudges: true,
  games: true,
  chat: true,
  game: "fish-eat-fish",
  seats: 2,
  secondsPerMove: 60,
  seat: 1,
  language: "en",
  avatar: "crab",
  to: 1,
  entropy: "ab",
  key: "a",
  id: "a",
  seen: 0,
  move: "a1-a2",
  plan: null,
  text: "Hello",
  phrase: "hello",
  muted: true,
  person: "a",
  bot: "a",
  n: 0,
  kind: "pause",
  agree: true,
  say: "here",
  holdUps: true,
  wants: "once",
  member: 1,
  organiser: true,
  season: 1,
  endsAt: null,
  credential: {
    id: "a",
    rawId: "a",
    type: "public-key",
    response: { clientDataJSON: "", attestationObject: "" },
  },
};

/** A device of `person`'s that is signed out, though its token was checked a moment ago. */
async function signedOut(person, table) {
  const phone = await paired(person);
  const { devices } = (await phone.get("/api/me/account")).json;
  await person.delete(`/api/me/devices/${devices.find(({ current }) => current).id}`);
  await pass(MINUTE, table);
  return phone;
}

test.each(["open", "playing", "over"])(
  "no route serves a signed-out device at a table that is %s",
  async (status) => {
    const table = await newTable(2, { autoStart: status !== "open" });
    const [ana, ben] = table.people;
    if (status === "over") await ben.act(table.id, "resign");
    const club = await foundClub(ana);
    await pass(0, table);
    const { token } = await signedOut(ana, table);
    const { subscription } = await push.newDevice();
    const routes = new Set(app.routes.map(({ method, path }) => `${method} ${path}`));
    const served = [];
    for (const route of routes.difference(OPEN)) {
      const [method, path] = route.split(" ");
      if (method === "ALL") continue;
      const answer = await call(
        method,
        path.replace(":id", path.startsWith("/api/clubs") ? club.id : table.id),
        {
          token,
          body:
            method === "GET"
              ? undefined
              : {
                  ...BODY,
                  ...subscription,
                  ...(path.endsWith("/night") && { start: "2090-01-11T19:30" }),
                  ...(/\/(swap|terms)$/.test(path) && { from: 0 }),
                },
          headers: path.endsWith("/live") ? { Upgrade: "websocket" } : {},
        },
      );
      if (answer.status !== 401) served.push(`${route} ${answer.status}`);
    }
    expect(served).toEqual([]);
    expect([...OPEN.difference(routes)]).toEqual([]);
  },
);

test("a signed-out device sees a game and its past as a stranger does", async () => {
  const table = await newTable();
  await pass(0, table);
  const phone = await signedOut(table.people[0], table);
  for (const path of [`/api/games/${table.id}`, `/api/games/${table.id}/past`])
    expect((await phone.get(path)).json).toEqual((await stranger.get(path)).json);
});

test("a signed-out device cannot reach a running rematch through the old game", async () => {
  const old = await newTable();
  const [ana, ben] = old.people;
  await ana.act(old.id, "resign");
  await ana.act(old.id, "rematch");
  const { id, status } = (await ben.act(old.id, "rematch")).json;
  await pass(0, { ...old, id });
  const phone = await signedOut(ana, { ...old, id });
  expect([status, (await phone.act(old.id, "rematch")).status]).toEqual(["playing", 401]);
});

test.each([2, 3])("%i guests who merge into one another in a ring lose no seat", async (count) => {
  const [host, ...guests] = await newPeople(count + 1);
  const tables = [];
  for (const guest of guests) tables.push(await seated([host, guest]));
  for (const table of tables) await pass(0, table);
  const codes = [];
  for (const guest of guests) codes.push((await guest.post("/api/me/pairing")).json.code);
  const answers = await Promise.all(
    guests.map((guest, n) => signIn("code", { code: codes[(n + 1) % count], merge: true }, guest)),
  );
  for (const { id } of tables) await pass(MINUTE, { id, people: guests });

  for (const { code } of answers) expect([undefined, "busy", "wrong-code"]).toContain(code);
  const devices = answers.map(({ code, device }, n) => (code ? guests[n] : device));
  const homes = await Promise.all(devices.map((device) => device.get("/api/me")));
  const owned = homes.flatMap(({ json }) => json.games ?? []).map(({ id }) => id);
  expect(new Set(owned)).toEqual(new Set(tables.map(({ id }) => id)));
  for (const { id } of tables) expect((await host.see(id)).seats[1].presence).toBe("here");
});
