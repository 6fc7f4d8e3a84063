import { isId } from "../../shared/ids.ts";
import type { Home } from "../../shared/protocol/snapshot.ts";
import { openDatabase } from "../client/database.ts";
import { fetchAhead, withTurn } from "../client/table/fetch-ahead.ts";
import { createHttp } from "../client/http.ts";
import { savedTable } from "../client/table/copy.ts";

const [homes, tables] = [openDatabase("homes"), openDatabase("tables")];

/** The player whose things this device keeps. Signing out removes their list. */
async function owner(): Promise<string | undefined> {
  return (await homes.entries()).at(0)?.[0];
}

/** Brings the device's copy of a game up to date, and its row in the device's list. */
export async function fetchGame(id: string): Promise<void> {
  const player = await owner();
  if (!player) return;
  const shelf = { tables, now: Date.now };
  const { request } = createHttp({ fetch: fetch.bind(self), now: Date.now });
  const isStillTheirs = async (): Promise<boolean> => (await owner()) === player;
  await fetchAhead({ ...shelf, request, isStillTheirs }, player, id);
  const copy = await savedTable(shelf, player, id);
  if (copy) await homes.update<Home>(player, (home) => home && withTurn(home, copy));
}

/** Copies the game that a notification leads to, so that a tap shows its board without the network. */
export async function fetchNotified(address: string): Promise<void> {
  const [, section, id = ""] = new URL(address).pathname.split("/");
  if (section === "g" && isId(id)) await fetchGame(id);
}
