import { clear, del, delMany, entries, get, set } from "idb-keyval";
import type { Home } from "../../shared/protocol/snapshot.ts";
import { openDatabase } from "../offline/database.ts";
import type { TableNews } from "./table-news.ts";

/** How long a page waits for the server before it shows what it saw last. */
export const SLOW_MS = 1500;
/** A game just joined takes a moment to reach the list, so an unlisted one is not dropped at once. */
const UNLISTED_MS = 3_600_000;

export interface SeenTable extends TableNews {
  readonly at: number;
}

const homes = openDatabase("homes");
const tables = openDatabase("tables");

const keyOf = (player: string, table: string): string => `${player}/${table}`;

export function lastHome(player: string): Promise<Home | undefined> {
  return homes((store) => get<Home>(player, store));
}

export function keepHome(home: Home): void {
  void homes((store) => set(home.player.id, home, store));
}

export function lastTable(player: string, table: string): Promise<SeenTable | undefined> {
  return tables((store) => get<SeenTable>(keyOf(player, table), store));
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
