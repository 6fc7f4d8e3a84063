import { isId } from "../../shared/ids.ts";
import { openDatabase } from "../client/database.ts";
import { fetchAhead } from "../client/fetch-ahead.ts";
import { createHttp } from "../client/http.ts";

const [homes, tables] = [openDatabase("homes"), openDatabase("tables")];

/** The player whose things this device keeps. Signing out removes their list. */
async function owner(): Promise<string | undefined> {
  return (await homes.entries()).at(0)?.[0];
}

/** Copies the game that a notification leads to, so that a tap shows its board without the network. */
export async function fetchNotified(address: string): Promise<void> {
  const [, section, id = ""] = new URL(address).pathname.split("/");
  const player = await owner();
  if (!player || section !== "g" || !isId(id)) return;
  const { request } = createHttp({ fetch: fetch.bind(self), now: Date.now });
  const isStillTheirs = async (): Promise<boolean> => (await owner()) === player;
  await fetchAhead({ tables, request, now: Date.now, isStillTheirs }, player, id);
}
