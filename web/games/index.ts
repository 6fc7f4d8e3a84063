import type { GameUi } from "./game-ui.ts";

/** Every game, in the order of the home page. Each loads only when it is shown. */
const GAMES = new Map<string, () => Promise<{ default: GameUi }>>([
  ["fish-eat-fish", () => import("./fish-eat-fish/index.ts")],
  ["literature", () => import("./literature/index.ts")],
]);

export async function loadGame(id: string): Promise<GameUi | null> {
  return (await GAMES.get(id)?.())?.default ?? null;
}

export function loadAllGames(): Promise<GameUi[]> {
  return Promise.all([...GAMES.values()].map(async (load) => (await load()).default));
}
