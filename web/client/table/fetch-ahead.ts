import type { GameSummary, Home, Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { GameRecord } from "../../../shared/record/record.ts";
import { isAwaited } from "../../../shared/scene.ts";
import { byUrgency } from "../../../shared/urgency.ts";
import type { Http } from "../http.ts";
import { type SavedTable, type Shelf, copyKey } from "./copy.ts";

interface Fetcher extends Shelf, Pick<Http, "request"> {
  /** Whether the device still keeps this player's things. They may sign out during a request. */
  isStillTheirs(): boolean | Promise<boolean>;
}

/**
 * Copies a game to the device before its player opens it, for a page or the service worker. It sends
 * no receipt and marks nothing as shown, since nobody has looked.
 */
export async function fetchAhead(fetcher: Fetcher, player: string, id: string): Promise<void> {
  const { tables, request } = fetcher;
  const key = copyKey(player, id);
  const askedAt = fetcher.now();
  const shown = (await tables.get<SavedTable>(key))?.shown ?? 0;
  const answer = await request<Snapshot>("GET", `/api/games/${id}?since=0&shown=${shown}`);
  // Whatever prompted the fetch has outdated the copy that there is.
  if (!answer.ok)
    return tables.update<SavedTable>(key, (kept) => kept && { ...kept, ahead: false });
  const { log, legal: _legal, catchUp, ...scene } = answer.value;
  if (scene.you === null) return tables.update(key, () => undefined);
  const over = scene.status === "over";
  const record = over ? await request<GameRecord>("GET", `/api/games/${id}/record`) : null;
  // The answer holds just the lines that may still be seen, so none of an older copy's is carried over.
  const copy: SavedTable = {
    scene,
    log,
    catchUp,
    shown,
    at: fetcher.now(),
    ahead: over || isAwaited(scene),
    record: record?.ok ? record.value : undefined,
  };
  if (!(await fetcher.isStillTheirs())) return;
  // A page may have saved a later revision meanwhile. One from before is of a table since restored.
  await tables.update<SavedTable>(key, (kept) =>
    kept && kept.at >= askedAt && kept.scene.rev > scene.rev
      ? kept
      : { ...copy, record: copy.record ?? kept?.record },
  );
  if (!(await fetcher.isStillTheirs())) await tables.update(key, () => undefined);
}

/** A kept list with the turn that a game fetched ahead has brought, so that home offers it offline too. */
export function withTurn(home: Home, { ahead, scene, log }: SavedTable): Home {
  if (!ahead || !isAwaited(scene)) return home;
  const movedAt = log.at(-1)?.at ?? 0;
  const games = home.games.map((game): GameSummary => {
    if (game.id !== scene.id || (game.status !== "open" && game.updatedAt >= movedAt)) return game;
    return {
      ...game,
      status: "playing",
      yourMove: true,
      awaited: "move",
      turn: scene.moveCount,
      deadline: scene.deadlines[scene.waitingOn.findIndex((seat) => seat === scene.you)],
      // Only the server's list can say how these stand now.
      score: undefined,
      waitingFor: undefined,
      updatedAt: Math.max(game.updatedAt, movedAt),
    };
  });
  return { ...home, games: games.toSorted(byUrgency) };
}
