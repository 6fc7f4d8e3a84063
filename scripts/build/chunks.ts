import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Rolldown } from "vite";
import { ROOT } from "../paths.ts";

const games = readdirSync(join(ROOT, "web/games"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const OF_A_GAME = new RegExp(`/games/(${games.join("|")})/`);
const START = pattern(
  "web/(app|client/(browser|identity)|features/shell/deployments)",
  "web/ui/(deferred|problem|second-tap|sound/sound-button|translator|when|wide)",
  "web/games/lesson-offer",
  "shared/games/[\\w-]+/about",
);
const BOARD = /\/web\/games\/[\w-]+\/(index\.ts|board\.tsx)$/;

function isUnderBoard(id: string, graph: Rolldown.ChunkingContext, seen = new Set()): boolean {
  if (seen.has(id)) return false;
  seen.add(id);
  const importers = graph.getModuleInfo(id)?.importers ?? [];
  return BOARD.test(id) || importers.some((importer) => isUnderBoard(importer, graph, seen));
}

/** Such a module must not land in one game's file, or another game's page would fetch that too. */
function isSharedByBoards(id: string, graph: Rolldown.ChunkingContext): boolean {
  return !id.includes("/node_modules/") && !OF_A_GAME.test(id) && isUnderBoard(id, graph);
}

function pattern(...modules: string[]): RegExp {
  return new RegExp(`/(${modules.join("|")})\\.tsx?$`);
}

function group(name: string, modules: string): Rolldown.CodeSplittingGroup {
  return { name, test: pattern(modules) };
}

/**
 * Modules that are fetched together, as one file. Left alone, the bundler makes some forty files of
 * a game's page, which compress far worse. A group takes its modules and all that they import,
 * except for what an earlier group has taken.
 */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  {
    debugName: "app",
    name: (id, graph) => (START.test(id) || isSharedByBoards(id, graph) ? "app" : null),
  },
  // Only pages that spread props need this part of Solid.
  { name: "props", test: /\/store\/utils\.js$/ },
  ...games.map((game) => group(`${game}-cover`, `web/games/${game}/cover`)),
  ...games.map((game) => group(game, `web/games/${game}/index`)),
  ...games.map((game) => group(`${game}-board`, `web/games/${game}/board`)),
  group("game-screen", "web/features/table/game-screen"),
  group("ranking", "web/features/visit/ranking"),
  group("page", "web/features/shell/page"),
  group("tabs", "web/ui/tabs"),
  group("side-panel", "web/features/table/panel/side-panel"),
  group("replay", "shared/record/replay"),
  group("past", "web/features/visit/past"),
  group("review", "web/pages/review"),
];

export const CHUNKS: Rolldown.CodeSplittingGroup[] = GROUPS.map((one, index) => ({
  ...one,
  priority: GROUPS.length - index,
}));
