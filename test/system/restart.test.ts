import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playUntilAttack, startGame } from "../support/play.ts";
import { useOwnSite } from "../support/site.ts";

const { server, push, signUp } = useOwnSite();

async function gameAtAnAttack() {
  const players = [await signUp("Ana"), await signUp("Ben")];
  const id = await startGame(players);
  const { seat, attack } = await playUntilAttack(id, players);
  return { id, attack, attacker: players[seat], defender: players[1 - seat] };
}

test("a game killed with one card committed goes on from there, with the same tokens", async () => {
  const { id, attack, attacker, defender } = await gameAtAnAttack();
  const { moveCount } = await attacker.move(id, attack);
  const unseen = await defender.look(id);
  const commit = { id: "commit", seen: moveCount, move: "card 3" };
  await attacker.call("POST", `/api/games/${id}/moves`, commit);
  const before = [await attacker.look(id), await defender.look(id)];
  expect(before[1].waitingOn).toEqual([unseen.you]);

  await server.kill();
  await server.start();

  expect([await attacker.look(id), await defender.look(id)]).toEqual(before);
  const retry = await attacker.call("POST", `/api/games/${id}/moves`, commit);
  expect(retry).toMatchObject({ moveCount: moveCount + 1 });

  const revealed = await defender.move(id, "card 1");
  expect(revealed.moveCount).toBe(moveCount + 2);
  const hand = before[0].view?.hand ?? [];
  expect(hand).toContain("3");
  expect((await attacker.look(id)).view?.hand).toEqual(hand.toSpliced(hand.indexOf("3"), 1));
});

test("a notification that was owed at a crash is delivered after it, under the same key", async () => {
  const { id, attack, attacker, defender } = await gameAtAnAttack();
  const device = await push.subscribe(defender);
  device.answers.push(...Array.from({ length: 100 }, () => ({ status: 503 })));
  await attacker.move(id, attack);
  await expect.poll(() => device.pushes.at(-1)?.payload.notification.body).toMatch(/attacks/);

  await server.kill();
  device.answers.length = 0;
  await server.start();

  const { payload } = await device.received(/attacks your stack/);
  expect(payload.notification.tag).toBe(id);
});

test("the time for which the server was stopped is added to a clock, once", async () => {
  const players = [await signUp("Ana"), await signUp("Ben")];
  const id = await startGame(players, { secondsPerMove: 1800 });
  const deadline = async () => (await players[0].look(id)).deadlines[0]!;
  const before = await deadline();
  const stopping = Date.now();
  await server.stop();
  await server.start();
  const { outages } = JSON.parse(readFileSync(join(server.dataDir, "uptime.json"), "utf8"));
  const { from, to } = outages.at(-1);
  expect(from).toBeGreaterThanOrEqual(stopping);
  expect([await deadline(), await deadline()]).toEqual([before + to - from, before + to - from]);
});
