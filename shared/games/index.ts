import type { Game } from "../game.ts";
import { fishEatFish } from "./fish-eat-fish/index.ts";
import { literature } from "./literature/index.ts";

export const GAMES: readonly Game[] = [fishEatFish, literature];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

/** The game that a stored table, club or queue is for. */
export function gameOf(stored: { readonly game: string }): Game {
  const game = findGame(stored.game);
  if (!game) throw new Error("Something stored is for a game that this release lacks.");
  return game;
}
