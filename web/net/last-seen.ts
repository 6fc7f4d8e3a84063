import { clear, del, delMany, entries, get, set } from "idb-keyval";
import type { Home } from "../../shared/protocol/snapshot.ts";
import { openDatabase } from "../offline/database.ts";
import { currentHome, currentScene, type StoredHome, type StoredScene } from "./stored-shapes.ts";
import type { TableNews } from "./table-news.ts";

/** How long a page waits for the server before it shows what it saw last. */
export const SLOW_MS = 1500;
/** A game just joined takes a moment to reach the list, so an unlisted one is not dropped at once. */
const UNLISTED_MS = 3_600_000;

export interface SeenTable extends TableNews {
  readonly at: number;
}

type StoredTable = Omit<SeenTable, "scene"> & { readonly scene: StoredScene };

const homes = openDatabase("homes");
const tables = openDatabase("tables");

const keyOf = (player: string, table: string): string => `${player}/${table}`;

export async function lastHome(player: string): Promise<Home | undefined> {
  const kept = await homes((store) => get<StoredHome>(player, store));
  return kept && currentHome(kept);
}

export function keepHome(home: Home): void {
  void homes((store) => set(home.player.id, home, store));
}

export async function lastTable(player: string, table: string): Promise<SeenTable | undefined> {
  const kept = await tables((store) => get<StoredTable>(keyOf(player, table), store));
  return kept && { ...kept, scene: currentScene(kept.scene) };
}

/** Replaces what was kept, so a line that the rules have forgotten goes from the device too. */
export function keepTable(player: string, news: TableNews): void {
  void tables((store) => set(keyOf(player, news.scene.id), { ...news, at: Date.now() }, store));
}

export function dropTable(player: string, table: string): void {
  void tables((store) => del(keyOf(player, table), store));
}

export function dropUnlistedTables({ player, games }: Home): void {
  const listed = new Set(games.map(({ id }) => keyOf(player.id, id)));
  void tables(async (store) => {
    const unlisted = (await entries<string, SeenTable>(store))
      .filter(([key, { at }]) => !listed.has(key) && Date.now() - at > UNLISTED_MS)
      .map(([key]) => key);
    await delMany(unlisted, store);
  });
}

export async function forgetLastSeen(): Promise<void> {
  await Promise.all([homes(clear), tables(clear)]);
}
