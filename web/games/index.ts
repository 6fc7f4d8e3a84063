import { lazy } from "solid-js";
import { type Engine, extend, type Rules } from "../../shared/game.ts";
import type { GameCover, GameParts, GameUi } from "./game-ui.ts";

interface Modules {
  cover(): Promise<{ cover: GameCover }>;
  parts(): Promise<{ parts: GameParts }>;
  board(): Promise<Pick<GameUi, "Board">>;
  engine(): Promise<{ engine: Engine }>;
  schemas(): Promise<Pick<Rules, "optionsSchema" | "startSchema">>;
}

/** Every game, in the order of the home page. A page fetches only the modules that it shows. */
const GAMES = new Map<string, Modules>([
  [
    "fish-eat-fish",
    {
      cover: () => import("./fish-eat-fish/cover.ts"),
      parts: () => import("./fish-eat-fish/index.ts"),
      board: () => import("./fish-eat-fish/board.tsx"),
      engine: () => import("../../shared/games/fish-eat-fish/engine.ts"),
      schemas: () => import("../../shared/games/fish-eat-fish/schemas.ts"),
    },
  ],
  [
    "literature",
    {
      cover: () => import("./literature/cover.ts"),
      parts: () => import("./literature/index.ts"),
      board: () => import("./literature/board.tsx"),
      engine: () => import("../../shared/games/literature/engine.ts"),
      schemas: () => import("../../shared/games/literature/schemas.ts"),
    },
  ],
]);

export function loadCovers(): Promise<GameCover[]> {
  return Promise.all([...GAMES.values()].map(async (game) => (await game.cover()).cover));
}

/** `undefined` for a game that this release lacks. */
export function coverOf(covers: readonly GameCover[], id: string): GameCover | undefined {
  return covers.find(({ rulebook }) => rulebook.id === id);
}

export async function loadParts(id: string): Promise<GameParts | null> {
  return (await GAMES.get(id)?.parts())?.parts ?? null;
}

export async function loadGame(id: string): Promise<GameUi | null> {
  const [parts, board] = await Promise.all([loadParts(id), GAMES.get(id)?.board()]);
  return parts && board ? { ...parts, Board: board.Board } : null;
}

/** A finished game opens on its result, so its board is fetched only if it is drawn. */
export async function loadFinished(id: string): Promise<GameUi | null> {
  const [game, parts] = [GAMES.get(id), await loadParts(id)];
  if (!game || !parts) return null;
  return { ...parts, Board: lazy(async () => ({ default: (await game.board()).Board })) };
}

export async function loadEngine(id: string): Promise<Engine | null> {
  return (await GAMES.get(id)?.engine())?.engine ?? null;
}

/** For `replay` and the proof: `replay(record, () => rules)`. */
export async function loadRules(id: string): Promise<Rules | null> {
  const game = GAMES.get(id);
  if (!game) return null;
  const [{ engine }, { optionsSchema, startSchema }, terms] = await Promise.all([
    game.engine(),
    game.schemas(),
    game.parts().then(({ parts }) => parts.terms()),
  ]);
  return extend(engine, { ...terms, optionsSchema, startSchema });
}
