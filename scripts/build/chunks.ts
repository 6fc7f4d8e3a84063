import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Rolldown } from "vite";
import { ROOT } from "../paths.ts";

type Graph = Rolldown.ChunkingContext;

const games = readdirSync(join(ROOT, "web/games"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

function pattern(...modules: string[]): RegExp {
  return new RegExp(`/(${modules.join("|")})\\.tsx?$`);
}

const OF_A_GAME = new RegExp(`/games/(${games.join("|")})/`);
const START = pattern("web/main", "shared/games/[\\w-]+/about");
const BOARDS = pattern("web/games/[\\w-]+/(index|board)");
const GAME_SCREEN = pattern("web/features/table/game-screen");
const OTHER_SCREENS = pattern("web/pages/[\\w-]+", "web/features/lobby/lobby");

/** Whether a module is one of `roots`, or is loaded along with one. */
function isUnder(roots: RegExp, id: string, graph: Graph, seen = new Set()): boolean {
  if (seen.has(id)) return false;
  seen.add(id);
  const importers = graph.getModuleInfo(id)?.importers ?? [];
  return roots.test(id) || importers.some((importer) => isUnder(roots, importer, graph, seen));
}

/** What the game's screen shares with another must not land in its file, or that one would fetch it all. */
function isCommon(id: string, graph: Graph): boolean {
  const under = (roots: RegExp): boolean => isUnder(roots, id, graph);
  if (START.test(id)) return true;
  if (id.includes("/node_modules/") || OF_A_GAME.test(id)) return false;
  return under(BOARDS) || (under(GAME_SCREEN) && under(OTHER_SCREENS));
}

function group(name: string, ...modules: string[]): Rolldown.CodeSplittingGroup {
  return { name, test: pattern(...modules) };
}

/**
 * Modules that are fetched together, as one file. Left alone, the bundler makes some forty files of
 * a game's page, which compress far worse. A group takes its modules and all that they import,
 * except for what an earlier group has taken. `npm run test:size` says what each page fetches.
 */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  // A game and the puzzle share it, and the other pages have no room for it.
  group("pass-on", "web/ui/sharing/pass-on"),
  { debugName: "app", name: (id, graph) => (isCommon(id, graph) ? "app" : null) },
  // Spreading props costs a page this part of Solid, which is 2 KB.
  { name: "props", test: /\/store\/utils\.js$/ },
  ...games.flatMap((game) => [
    group(game, `web/games/${game}/index`, `shared/games/${game}/options`, `web/games/${game}/art`),
    group(`${game}-cover`, `web/games/${game}/cover`),
    group(`${game}-board`, `web/games/${game}/board`),
  ]),
  group("game-screen", "web/features/table/game-screen"),
  // What a game needs when it is played on the device.
  group("local-play", "shared/outcome", "shared/random", "web/games/no-table"),
  group("outcome-words", "shared/outcome-words", "web/features/visit/resignations"),
  group("choice", "web/ui/choice"),
  ...games.map((game) => group(`${game}-off-turn`, `web/games/${game}/off-turn`)),
  group("page", "web/features/shell/page"),
  // Other pages use these two, and must not fetch the tutorial or practice for them.
  group("avatars", "shared/avatars"),
  group("exercises", "web/games/practice"),
  group("tutorial", "web/features/learn/(tutorial|progress)"),
  group("practice", "web/pages/practice"),
  ...games.map((game) =>
    group(`${game}-engine`, `shared/games/${game}/(engine|filled-hands|cast)`),
  ),
  ...games.map((game) => group(`${game}-taps`, `web/games/${game}/teaching/(taps|lesson-table)`)),
  group("side-panel", "web/features/table/panel/side-panel"),
  group("replay", "shared/record/replay"),
  group("records", "web/client/records"),
  group("past", "web/features/visit/past"),
  group("review", "web/pages/review"),
];

export const CHUNKS: Rolldown.CodeSplittingGroup[] = GROUPS.map((one, index) => ({
  ...one,
  priority: GROUPS.length - index,
}));
