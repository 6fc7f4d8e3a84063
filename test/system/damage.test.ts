import { once } from "node:events";
import { globSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { startGame } from "../support/play.ts";
import { useOwnSite } from "../support/site.ts";

const { server, signUp } = useOwnSite();

/** Runs a statement in every stored object of one class, while the server is down. */
function inEvery(kind: string, statement: string) {
  for (const file of globSync(join(server.dataDir, `**/*-${kind}/????????????*.sqlite`))) {
    using database = new DatabaseSync(file);
    database.exec(statement);
  }
}

test("an object that fails gives a plain refusal, and the log holds no stack and nobody's text", async () => {
  const players = [await signUp("Ana"), await signUp("Ben")];
  const id = await startGame(players);
  const mover = players[(await players[0].look(id)).waitingOn[0]];
  const [move] = (await mover.look(id)).legal;
  await server.stop();
  inEvery("Player", "UPDATE document SET json = 'Ana wrote this'");
  inEvery(
    "Table",
    "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'disk full'); END",
  );
  await server.start();

  expect((await mover.request("GET", "/api/me")).status).toBe(500);
  const posted = await mover.request("POST", `/api/games/${id}/moves`, { id: "a", seen: 0, move });
  expect(posted.status).toBe(500);
  const socket = new WebSocket(`${server.url}/api/games/${id}/live`, {
    headers: { authorization: `Bearer ${mover.token}` },
  });
  await once(socket, "message");
  socket.send(JSON.stringify({ type: "move", id: "b", seen: 0, move }));
  const [answer] = await once(socket, "message");
  socket.close();
  expect(JSON.parse(answer)).toMatchObject({ id: "b", error: { code: "internal" } });
  expect((await mover.look(id)).moveCount).toBe(0);

  await server.stop();
  expect(server.output).toContain('"event":"move-failed"');
  expect(server.output).not.toMatch(new RegExp(`\\.[jt]s:\\d+|Ana wrote|${id}`));
});
