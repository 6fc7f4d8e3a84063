import { once } from "node:events";
import { expect, test } from "vitest";
import { GAMES } from "../../shared/games/index.ts";
import { WebSocket } from "ws";
import { Client } from "../support/api.ts";
import { startGame } from "../support/play.ts";
import { useOwnSite } from "../support/site.ts";

const site = useOwnSite({ RATE_LIMITS: "on" });
const { server } = site;
const NO_MOVE = { id: "a", seen: 0, move: "?" };

/** Every test here comes from one address, so they share its count of sign-ups. */
let signUps = 0;
function signUp(name) {
  signUps++;
  return site.signUp(name);
}

/** A count may start again once during the run, so the refusal comes within twice the limit. */
async function expectLimit(limit, send, used = 0) {
  for (let sent = 0; sent <= 2 * limit; sent++) {
    const response = await send(sent);
    const text = await response.text();
    if (response.status !== 429) continue;
    expect(sent).toBeGreaterThanOrEqual(limit - used);
    expect([JSON.parse(text).error.code, response.headers.get("Retry-After")]).toEqual([
      "rate-limited",
      "60",
    ]);
    return;
  }
  expect.unreachable("Nothing was refused.");
}

test("one player's flood is refused, and the others play on", async () => {
  const [ana, ben, chi, dev] = await Promise.all(["Ana", "Ben", "Chi", "Dev"].map(signUp));
  const id = await startGame([ana, ben, dev]);
  await expectLimit(60, () =>
    chi.request("POST", "/api/games", { game: GAMES[0].id, seats: GAMES[0].usualSeats }),
  );
  await expectLimit(20, () => chi.request("POST", "/api/me/pairing"));
  await expectLimit(30, () => ana.request("POST", `/api/games/${id}/chat`, { text: "hi" }));
  await expectLimit(120, () => ben.request("POST", `/api/games/${id}/moves`, NO_MOVE), 1);
  expect((await dev.request("POST", `/api/games/${id}/chat`, { text: "hi" })).status).toBe(200);
  expect((await dev.create()).status).toBe("open");
});

async function lobbiesOf(host, count) {
  const lobbies = await Promise.all(Array.from({ length: count }, () => host.create()));
  return lobbies.map(({ id }) => id);
}

test("a player's actions are counted together, whatever their kind and table", async () => {
  const ana = await signUp("Ana");
  const ids = await lobbiesOf(ana, 3);
  const actions = [
    ["moves", NO_MOVE],
    ["plan", { plan: null }],
    ["shuffle"],
    ["notes", { text: "a" }],
  ];
  await expectLimit(
    120,
    (n) => {
      const [action, body] = actions[n % actions.length];
      return ana.request("POST", `/api/games/${ids[n % ids.length]}/${action}`, body);
    },
    ids.length,
  );
});

test("moves by socket are counted across tables too", async () => {
  const ana = await signUp("Ana");
  const headers = { authorization: `Bearer ${ana.token}` };
  const ids = await lobbiesOf(ana, 3);
  const sockets = ids.map((id) => new WebSocket(`${server.url}/api/games/${id}/live`, { headers }));
  await Promise.all(sockets.map((socket) => once(socket, "message")));
  const codes = [];
  while (codes.length <= 240 && codes.at(-1) !== "rate-limited") {
    const socket = sockets[codes.length % sockets.length];
    socket.send(JSON.stringify({ type: "move", ...NO_MOVE }));
    codes.push(JSON.parse((await once(socket, "message"))[0]).error.code);
  }
  for (const socket of sockets) socket.close();
  expect(codes.indexOf("rate-limited")).toBeGreaterThanOrEqual(120 - ids.length);
});

test("edits of an account are limited, but it can still be deleted", async () => {
  const ana = await signUp("Ana");
  await expectLimit(30, (n) =>
    n % 2
      ? ana.request("PUT", "/api/me/name", { name: `Ana ${n}` })
      : ana.request("PUT", "/api/me/sleep", { zone: "UTC", sleep: null }),
  );
  expect((await ana.request("DELETE", "/api/me")).status).toBe(204);
});

test("reads of a whole log are limited by address for strangers, and by player for the rest", async () => {
  const [ana, ben] = [await signUp("Ana"), await signUp("Ben")];
  const id = await startGame([ana, ben]);
  await ana.call("POST", `/api/games/${id}/resign`);
  const read = (reader, n) =>
    reader.request("GET", `/api/games/${id}/${n % 2 ? "past" : "record"}`);
  for (const reader of [new Client(server.url), ana]) await expectLimit(60, (n) => read(reader, n));
  expect((await read(ben, 0)).status).toBe(200);
});

test("advice is limited by player, apart from reads of the log", async () => {
  const [ana, ben] = [await signUp("Ana"), await signUp("Ben")];
  const id = await startGame([ana, ben]);
  await expectLimit(60, () => ana.request("GET", `/api/games/${id}/advice`));
  expect((await ana.request("GET", `/api/games/${id}/past`)).status).toBe(200);
  expect((await ben.request("GET", `/api/games/${id}/advice`)).status).toBe(200);
});

test("a class of thirty gets in from one address, and a flood of sign-ups or guesses does not", async () => {
  const stranger = new Client(server.url);
  await Promise.all(Array.from({ length: 30 }, (_, n) => signUp(`Pupil ${n}`)));
  // A refused name is counted too, and stores nothing.
  await expectLimit(120, () => stranger.request("POST", "/api/me", { name: "" }), signUps);
  await expectLimit(90, () => stranger.request("POST", "/api/sign-in/code", { code: "AAAA" }));
});
