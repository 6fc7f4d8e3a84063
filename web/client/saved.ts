import { isId } from "../../shared/ids.ts";
import type { GameSummary, Home } from "../../shared/protocol/snapshot.ts";
import { DAY, HOUR } from "../../shared/time.ts";
import type { Platform } from "./platform.ts";
import type { SavedTable } from "./table/copy.ts";

/** How long a page waits for the server before it shows what it saw last. */
export const SLOW_MS = 1500;
/** A game just joined takes a moment to reach the list, so an unlisted one is not dropped at once. */
const UNLISTED_TABLE_MS = HOUR;
/** A finished game soon leaves the list, but its proof still wants what this browser saw of it. */
const UNLISTED_ITEMS_MS = 90 * DAY;
const UNLISTED_SINCE = "unlisted-since";

/** What a device keeps may have been written by any release, so these fields can be missing. */
type Lacking<T, K extends keyof T> = Omit<T, K> & Partial<Pick<T, K>>;
type SavedSummary = Lacking<GameSummary, "awaited">;
type SavedHome = Lacking<Omit<Home, "games">, "moreFinished"> & { games: SavedSummary[] };

/** A summary does not say who hosts, so a full lobby is not known to wait for this player. */
function awaitedIn({ status, yourMove, presence }: SavedSummary): GameSummary["awaited"] {
  if (status === "over") return null;
  if (presence === "invited") return "join";
  if (presence === "absent") return "return";
  return yourMove ? "move" : null;
}

export function currentHome(home: SavedHome): Home {
  const games = home.games.map((game) => ({ awaited: awaitedIn(game), ...game }));
  return { moreFinished: false, ...home, games };
}

export async function savedHome({ homes }: Platform, player: string): Promise<Home | undefined> {
  const kept = await homes.get<SavedHome>(player);
  return kept && currentHome(kept);
}

/** The table that an item such as `notes:ID` belongs to. */
function tableOf(key: string): string | undefined {
  const [topic, id = ""] = key.split(":");
  return topic !== "device" && isId(id) ? id : undefined;
}

/** Removes the copies and items of games that have left the list. A visitor has no list. */
export async function prune(platform: Platform, home: Home | null): Promise<void> {
  const { items, tables } = platform;
  const now = platform.now();
  const listed = new Set(home?.games.map(({ id }) => id));
  const before: Record<string, number> = JSON.parse(items.get(UNLISTED_SINCE) ?? "{}");
  const since = new Map<string, number>();
  for (const key of items.keys()) {
    const id = tableOf(key);
    if (!id || listed.has(id)) continue;
    if (now - before[id] > UNLISTED_ITEMS_MS) items.set(key, null);
    else since.set(id, before[id] ?? now);
  }
  items.set(UNLISTED_SINCE, since.size > 0 ? JSON.stringify(Object.fromEntries(since)) : null);
  for (const [key, { scene, at }] of await tables.entries<SavedTable>()) {
    const wanted = listed.has(scene.id) || now - at <= UNLISTED_TABLE_MS;
    if (!wanted) await tables.update(key, () => undefined);
  }
}

/** Removes all but the items whose key begins with `device:`, which belong to no player. */
export async function forgetPlayer({ items, homes, tables, outbox }: Platform): Promise<void> {
  for (const key of items.keys()) if (!key.startsWith("device:")) items.set(key, null);
  await Promise.all([homes.clear(), tables.clear(), outbox.clear()]);
}
