import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Rolldown } from "vite";
import { ROOT } from "../paths.ts";

const games = readdirSync(join(ROOT, "web/games"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/**
 * Modules that are fetched together, as one file. Left alone, the bundler makes some forty files of
 * a game's page, which compress far worse. A group takes its modules and all that they import,
 * except for what an earlier group has taken.
 */
const GROUPS: readonly (readonly [name: string, modules: string])[] = [
  ["app", "web/(app|ui/(deferred|sheet|stored|when))|shared/(time|voice)"],
  [
    "boards",
    "web/ui/(confirm-bar|seat-mark|wide|sound/sounds)|web/features/visit/(visit|ranking)|shared/random",
  ],
  ...games.map((game) => [`${game}-cover`, `web/games/${game}/cover`] as const),
  ...games.map((game) => [game, `web/games/${game}/(index|board)`] as const),
  ["game-screen", "web/features/table/game-screen"],
  ["replay", "shared/record/replay"],
];

export const CHUNKS: Rolldown.CodeSplittingGroup[] = GROUPS.map(([name, modules], index) => ({
  name,
  test: new RegExp(`/(${modules})\\.tsx?$`),
  priority: GROUPS.length - index,
}));
