import * as v from "valibot";
import type { Game } from "../../shared/game.ts";
import { findGame } from "../../shared/games/index.ts";
import { dealRandom, hashOf } from "../../shared/proof/hashes.ts";
import type { Client } from "./api.ts";

/** Starts a game with the players seated in the order given, and gives its id. */
export async function startGame(players: Client[], settings: object = {}) {
  const [host, ...guests] = players;
  const { id } = await host.create({ seats: players.length, ...settings });
  for (const guest of guests) await guest.join(id);
  return id;
}

/** The first seed whose opening position suits a test. It is worked out here, without a server. */
export function seedWhere(
  { game: id, seats, options: given = {} }: { game: string; seats: number; options?: object },
  suits: (state: object, game: Game) => boolean,
) {
  const game = findGame(id)!;
  const options = v.parse(game.optionsSchema, given);
  for (let seed = 1; seed < 10_000; seed++) {
    // `seeded-worker.js` makes a table's secret from a test's seed in this way.
    const start = game.deal(seats, options, dealRandom(hashOf(`seed ${seed}`), []));
    const state = game.begin(seats, options, start);
    if (state.ok && suits(state.value, game)) return seed;
  }
  throw new Error("No seed suits.");
}

/** A game against bots in which the player moves first. */
export async function leadAgainstBots(player: Client, settings: Parameters<typeof seedWhere>[0]) {
  const seed = seedWhere(settings, (state, game) => game.waitingOn(state).includes(0));
  await player.call("PUT", "/api/test-seed", { seed });
  return (await player.create({ bots: "easy", ...settings })).id;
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
