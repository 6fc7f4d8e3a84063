import type { GameUi } from "../games/game-ui.ts";
import { loadGame } from "../games/index.ts";
import { getTable } from "../net/api.ts";

/** A game named in an address, and the table named by its `?table=`, if any. */
export interface SetupAddress {
  readonly game: string;
  readonly table: string | null;
}

export interface Setup {
  readonly ui: GameUi;
  readonly seats: number;
  readonly options: object;
  /** The table that the seats and options come from; `null` if they are the usual ones. */
  readonly table: string | null;
}

/** `null` if there is no such game. */
export async function loadSetup(game: string, table: string | null): Promise<Setup | null> {
  const [ui, found] = await Promise.all([
    loadGame(game),
    table && /^[\w-]+$/.test(table) ? getTable(table) : null,
  ]);
  if (!ui) return null;
  if (found?.ok && found.value.game === game) {
    return { ui, table, seats: found.value.seats.length, options: found.value.options };
  }
  return {
    ui,
    table: null,
    seats: ui.rulebook.usualSeats,
    options: ui.rulebook.presets[0].options,
  };
}
