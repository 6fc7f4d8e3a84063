import type { GameSummary, Home, Scene } from "../../shared/protocol/snapshot.ts";

/** What a device keeps may have been written by any release, so these fields can be missing. */
type Lacking<T, K extends keyof T> = Omit<T, K> & Partial<Pick<T, K>>;

type StoredSummary = Lacking<GameSummary, "awaited">;
export type StoredHome = Lacking<Omit<Home, "games">, "moreFinished"> & { games: StoredSummary[] };
export type StoredScene = Lacking<Scene, "outcome" | "rematchStatus" | "declined">;

/** A summary does not say who hosts, so a full lobby is not known to wait for this player. */
function awaitedIn({ status, yourMove, presence }: StoredSummary): GameSummary["awaited"] {
  if (status === "over") return null;
  if (presence === "invited") return "join";
  if (presence === "absent") return "return";
  return yourMove ? "move" : null;
}

export function currentHome(home: StoredHome): Home {
  const games = home.games.map((game) => ({ awaited: awaitedIn(game), ...game }));
  return { moreFinished: false, ...home, games };
}

/** Stored `winners` may hold a resigner, so a missing outcome waits for the server. */
export function currentScene(scene: StoredScene): Scene {
  return {
    outcome: null,
    declined: [],
    rematchStatus: scene.rematch === null ? null : "open",
    ...scene,
  };
}
