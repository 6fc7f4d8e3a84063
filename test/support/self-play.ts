import { setTimeout } from "node:timers/promises";
import { findGame } from "../../shared/games/index.ts";
import { seededRandom } from "../../shared/random.ts";
import type { Client } from "./api.ts";

/** The move that a bot would make for one of the awaited players, or `null` if none is. */
export async function nextMove(id: string, players: Client[], waitingOn: number[]) {
  const seat = waitingOn.find((one) => players[one]);
  if (seat === undefined) return null;
  const scene = await players[seat].call("GET", `/api/games/${id}?since=0`);
  if (!scene.waitingOn.includes(seat) || scene.seats[seat].presence === "resigned") return null;
  const game = findGame(scene.game);
  // Seeded by the position, so that no other test's moves can change this game.
  const random = seededRandom(scene.moveCount);
  const move = game.print(game.bot("medium", { seat, view: scene.view, log: scene.log }, random));
  return { seat, move, seen: scene.moveCount };
}

/** Plays for `players`, who sit in the first seats, until the table is as wanted. */
export async function playUntil(
  id: string,
  players: Client[],
  isDone = (scene) => scene.status === "over",
) {
  for (;;) {
    const scene = await players[0].look(id);
    if (isDone(scene)) return;
    if (scene.status === "over") throw new Error("The game ended before it was as wanted.");
    const next = await nextMove(id, players, scene.waitingOn);
    if (!next) {
      await setTimeout(5);
      continue;
    }
    const body = { ...next, id: crypto.randomUUID() };
    const answer = await players[next.seat].request("POST", `/api/games/${id}/moves`, body);
    const { error } = await answer.json();
    // A bot or a plan may have made a claim meanwhile.
    if (error && !["stale", "game-over"].includes(error.code)) throw new Error(error.message);
  }
}
