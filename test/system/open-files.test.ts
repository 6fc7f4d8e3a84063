import { once } from "node:events";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocket } from "ws";
import { Client } from "../support/api.ts";
import { startGame } from "../support/play.ts";
import { Server } from "../support/server.ts";

/** At three files a table, these would not fit if they were all awake. */
const GAMES = 400;
const OPEN_FILES = 1024;

const server = new Server({}, { npmStart: true });
let ana: Client, ben: Client, chi: Client, theirs: string;
const games: string[] = [];

beforeAll(async () => {
  await server.start();
  [ana, ben, chi] = await Promise.all(
    ["Ana", "Ben", "Chi"].map((name) => Client.signUp(server.url, name)),
  );
  theirs = await startGame([ben, chi]);
  while (games.length < GAMES) {
    const batch = await Promise.all(Array.from({ length: 10 }, () => ana.create()));
    games.push(...batch.map(({ id }) => id));
  }
  await server.stop();
  await server.start({ openFiles: OPEN_FILES });
}, 120_000);
afterAll(() => server.close());

/** Others use the site, and wake new objects, until `isDone`. Any refusal throws. */
async function othersPlayUntil(isDone: () => Promise<boolean>) {
  do {
    const guest = await Client.signUp(server.url, "Guest");
    await guest.create();
    await ben.look(theirs);
  } while (!(await isDone()));
  expect(server.output).not.toMatch(/"level":"error"|open files|SQLITE_CANTOPEN/);
}

const listedAs = async (player: Client) => (await player.home()).games.map(({ id }) => id);

async function everyTable(holds: (id: string) => Promise<boolean>) {
  for (const id of games.toReversed()) if (!(await holds(id))) return false;
  return true;
}

test("a rename reaches every table, and a socket elsewhere stays open through it", async () => {
  const socket = new WebSocket(`${server.url}/api/games/${theirs}/live`);
  await once(socket, "message");
  await ana.call("PUT", "/api/me/name", { name: "Anna" });
  await othersPlayUntil(() =>
    everyTable(async (id) => (await ben.look(id)).seats[0].name === "Anna"),
  );

  const heard = once(socket, "message");
  await chi.call("POST", `/api/games/${theirs}/resign`);
  expect(String(await heard)).toContain("resigned");
  socket.close();
});

test("an export holds every table", async () => {
  let exported = 0;
  for (let next = "/api/me/export"; next;) {
    const part = await ana.call("GET", next);
    exported += part.tables.length;
    next = part.next;
  }
  expect(exported).toBe(GAMES);
  await othersPlayUntil(async () => true);
});

test("a merge hands over every table, and a deletion closes them all", async () => {
  const heir = await Client.signUp(server.url, "Heir");
  const { code } = await heir.call("POST", "/api/me/pairing");
  await ana.call("POST", "/api/sign-in/code", { code, merge: true });
  await othersPlayUntil(async () => (await listedAs(heir)).length === GAMES);

  await heir.call("DELETE", "/api/me");
  const isGone = async (id: string) => {
    const { status } = await ben.request("GET", `/api/games/${id}`);
    expect([200, 404]).toContain(status);
    return status === 404;
  };
  await othersPlayUntil(() => everyTable(isGone));
});
