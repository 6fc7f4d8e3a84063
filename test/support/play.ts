import type { Client } from "./api.ts";

/** Starts a game with the players seated in the order given, and gives its id. */
export async function startGame(players: Client[], settings: object = {}) {
  const [host, ...guests] = players;
  const { id } = await host.create({ seats: players.length, ...settings });
  for (const guest of guests) await guest.join(id);
  return id;
}

/** A game against bots in which the player moves first. Left to chance, their turn might never come. */
export async function leadAgainstBots(player: Client, settings: object) {
  for (;;) {
    const { id, waitingOn } = await player.create({ bots: "easy", ...settings });
    if (waitingOn.includes(0)) return id;
    await player.call("POST", `/api/games/${id}/resign`);
  }
}

/** Plays Fish Eat Fish until someone can attack. The attack itself is left to the caller. */
export async function playUntilAttack(id: string, players: Client[]) {
  for (;;) {
    const [seat] = (await players[0].look(id)).waitingOn;
    const { legal } = await players[seat].look(id);
    const attack = legal.find((move) => move.includes("x"));
    if (attack) return { seat, attack };
    await players[seat].move(id, legal[0]);
  }
}
