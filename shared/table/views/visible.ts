import type { Game, Happening, Rulebook, Viewer } from "../../game.ts";
import type { Entry, Scene } from "../../protocol/snapshot.ts";
import type { Log, LoggedMove } from "../draft.ts";
import type { Play, TableState } from "../state.ts";

/** How many lines of the log go to a client that does not say where it left off. */
const RECENT_LINES = 10;

/** What decides which lines a viewer sees. */
type Outlook = Pick<Scene, "view"> & Partial<Pick<Scene, "ending">>;

export function viewAt({ play }: TableState, game: Game, you: Viewer): Scene["view"] {
  return play && viewIn(play, game, you);
}

export function viewIn(play: Play, game: Game, you: Viewer): NonNullable<Scene["view"]> {
  return game.view(play.state, you, you === null ? undefined : play.lastInPerson?.[you]);
}

/** The one rule for which lines of the log a viewer sees, on the server and on the page. */
export function isVisible(rulebook: Rulebook, { view, ending }: Outlook, line: Happening): boolean {
  // A view does not know of an ending outside the rules, which uncovers the log as any other does.
  return view !== null && (Boolean(ending) || rulebook.remembers(view, line));
}

export function linesSince(scene: Scene, game: Game, log: Log, since?: number): Entry[] {
  return linesFor(game, scene, log.slice(since ?? Math.max(0, scene.moveCount - RECENT_LINES)));
}

/** The public side of those moves that the viewer may still see. */
export function linesFor(
  game: Game,
  scene: Outlook & Pick<Scene, "you">,
  moves: readonly LoggedMove[],
): Entry[] {
  return entriesFor(scene.you, moves).filter((entry) => isVisible(game, scene, entry));
}

function entriesFor(you: Viewer, moves: readonly LoggedMove[]): Entry[] {
  return moves.map(({ n, seat, at, event, by, seal }): Entry => {
    const told = by !== null && (by !== "plan" || seat === you);
    return { n, seat, at, event, ...(told && { by }), ...(seal && { seal }) };
  });
}
