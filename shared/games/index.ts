import type { Game } from "../game.ts";
import { fishEatFish } from "./fish-eat-fish/index.ts";
import { literature } from "./literature/index.ts";

export const GAMES: readonly Game[] = [fishEatFish, literature];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
