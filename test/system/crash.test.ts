import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { GAMES } from "../../shared/games/index.ts";
import { startGame } from "../support/play.ts";
import { nextMove } from "../support/self-play.ts";
import { useOwnSite } from "../support/site.ts";

const TABLES = 12;
const KILLS = 2;
const MOVES_BETWEEN = 40;

const { server, signUp } = useOwnSite({ BOT_PACE: "0" });

/** The games take turns, each at its smallest table, with bots beside the two people. */
async function newTable(_, index) {
  const players = [await signUp("Ana"), await signUp("Ben")];
  const game = GAMES[index % GAMES.length];
  const [seats] = game.seatCounts;
  const id = await startGame(players, { game: game.id, seats });
  if (seats > players.length)
    await players[0].call("POST", `/api/games/${id}/fill`, { level: "easy" });
  return { id, players, saved: [], unanswered: null, over: false };
}

/** Sends the move that got no answer again, or else a new one. Gives whether it was saved. */
async function step(table) {
  const { id, players } = table;
  const { status, waitingOn } = await players[0].look(id);
  const next = table.unanswered ?? (await nextMove(id, players, waitingOn));
  if (!next) {
    table.over = status === "over";
    return setTimeout(10, false);
  }
  const move = (table.unanswered ??= { ...next, id: crypto.randomUUID() });
  const answer = await players[move.seat].request("POST", `/api/games/${id}/moves`, move);
  const { error, log } = await answer.json();
  table.unanswered = null;
  if (error) expect(["stale", "game-over"]).toContain(error.code);
  else table.saved.push({ ...move, line: log.find(({ seat, by }) => seat === move.seat && !by) });
  return !error;
}

/** Plays at every table at once, and kills the server on the heels of an answer. */
async function playUntilKilled(tables) {
  let [saved, killed] = [0, null];
  const play = async (table) => {
    try {
      while (!table.over) {
        if ((await step(table)) && ++saved === MOVES_BETWEEN) killed = server.kill();
      }
    } catch (error) {
      if (!killed || error.name === "AssertionError") throw error;
    }
  };
  await Promise.all(tables.map(play));
  expect(killed).not.toBeNull();
  await killed;
}

test("a server killed under load keeps every acknowledged move once, and its games go on", async () => {
  const tables = await Promise.all(Array.from({ length: TABLES }, newTable));
  for (let kills = 0; kills < KILLS; kills++) {
    await playUntilKilled(tables);
    await server.start();
  }

  const goOn = async (table) => {
    const { id, players, saved } = table;
    const goal = saved.length + 2;
    while (!table.over && saved.length < goal) await step(table);
    for (const move of saved.slice(-4))
      await players[move.seat].call("POST", `/api/games/${id}/moves`, move);
    const { log } = await players[0].call("GET", `/api/games/${id}?since=0`);
    const made = log.filter(({ seat, by }) => players[seat] && !by);
    expect(made).toEqual(saved.map(({ line }) => line));
  };
  await Promise.all(tables.map(goOn));
});
