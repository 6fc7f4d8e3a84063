import type { GameSummary } from "../../../shared/protocol/snapshot.ts";
import type { Client } from "../client.ts";
import { fetchAhead } from "./fetch-ahead.ts";
import { createHttp } from "../http.ts";
import { createState } from "../scope.ts";
import { type SavedTable, savedTable } from "./copy.ts";

/** How many games of a list are fetched ahead: the most urgent that await a move, and the latest finished. */
const AHEAD = { awaited: 20, finished: 4 };

/**
 * How the device's copy of a game stands to the turn that its row waits for.
 * `behind` is no copy too, and `moved-on` is a copy in which the turn has been taken.
 */
export type CopyStanding = "current" | "behind" | "moved-on";

function standingOf({ turn }: GameSummary, copy?: SavedTable): CopyStanding {
  if (!copy || copy.scene.status === "open" || copy.scene.moveCount < (turn ?? 0)) return "behind";
  const { you, waitingOn, moveCount } = copy.scene;
  if (waitingOn.some((seat) => seat === you)) return "current";
  return turn !== undefined && moveCount > turn ? "moved-on" : "behind";
}

function turnKey({ id, turn }: GameSummary): string {
  return `${id} ${turn}`;
}

interface Copies {
  /** `undefined` until the copy has been read, and for a game that awaits no move. */
  standing(game: GameSummary): CopyStanding | undefined;
  /** Reads the copies of a list's games and, unless the list is stale, fetches those that disagree with it. */
  follow(games: readonly GameSummary[], stale: boolean): Promise<void>;
}

export function createCopies({ device }: Client): Copies {
  const standings = createState<ReadonlyMap<string, CopyStanding>>(new Map());
  const { request } = createHttp(device);
  const fetcher = { ...device, request, isStillTheirs: () => !device.ended() };
  /** Each row is fetched for once, however often the list is drawn and whatever comes of it. */
  const tried = new Set<string>();

  async function keep(game: GameSummary, mayFetch: boolean): Promise<void> {
    const owner = device.owner();
    const copy = await savedTable(device, owner, game.id);
    const over = game.status === "over";
    const standing = standingOf(game, copy);
    if (!over) standings.set(new Map(standings.latest()).set(turnKey(game), standing));
    const row = `${game.id} ${game.updatedAt}`;
    const wanted = over ? game.presence !== "resigned" && !copy?.record : standing !== "current";
    if (!wanted || !mayFetch || !owner || tried.has(row)) return;
    tried.add(row);
    await fetchAhead(fetcher, owner, game.id);
    await keep(game, false);
  }

  return {
    standing: (game) => standings.read().get(turnKey(game)),
    async follow(games, stale) {
      const awaited = games.filter((game) => game.awaited === "move");
      const finished = games.filter((game) => game.status === "over").slice(0, AHEAD.finished);
      await Promise.all([
        ...awaited.map((game, at) => keep(game, !stale && at < AHEAD.awaited)),
        ...finished.map((game) => keep(game, !stale)),
      ]);
    },
  };
}
