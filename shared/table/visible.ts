import type { Game, Viewer } from "../game.ts";
import type { Entry, Scene } from "../protocol/snapshot.ts";
import type { Log, LoggedMove } from "./log.ts";
import type { Table } from "./table.ts";

/** How many lines of the log go to a client that does not say where it left off. */
const RECENT_LINES = 10;

export function viewAt({ play }: Table, game: Game, you: Viewer): Scene["view"] {
  return play && game.view(play.state, you);
}

export function linesSince(scene: Scene, game: Game, log: Log, since?: number): Entry[] {
  const moves = log.slice(since ?? Math.max(0, scene.moveCount - RECENT_LINES));
  // A view does not know of an ending outside the rules, which uncovers the log as any other does.
  return scene.ending ? entriesFor(scene.you, moves) : linesFor(game, scene, moves);
}

/** The public side of those moves that the viewer may still see. */
export function linesFor(
  game: Game,
  { view, you }: Pick<Scene, "view" | "you"> & Partial<Pick<Scene, "ending">>,
  moves: readonly LoggedMove[],
): Entry[] {
  return view ? entriesFor(you, moves).filter((entry) => game.remembers(view, entry)) : [];
}

function entriesFor(you: Viewer, moves: readonly LoggedMove[]): Entry[] {
  return moves.map(({ n, seat, at, event, by, seal }): Entry => {
    const told = by !== null && (by !== "plan" || seat === you);
    return { n, seat, at, event, ...(told && { by }), ...(seal && { seal }) };
  });
}
