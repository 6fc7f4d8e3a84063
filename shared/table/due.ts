import { moveOneBot } from "./bots.ts";
import type { Sitting } from "./sitting.ts";
import type { Table } from "./table.ts";

/** When the table next has something to do by itself, or `Infinity`. */
export function nextDue(table: Table): number {
  return table.play?.botsAt ?? Infinity;
}

/** Does what is due. It reads only stored state and the time, so running it twice is harmless. */
export function settle(sitting: Sitting): void {
  const { play } = sitting.table;
  if (play && (play.botsAt ?? Infinity) <= sitting.now) moveOneBot(sitting, play);
}
