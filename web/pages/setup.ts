import type { Preset } from "../../shared/game.ts";
import type { GameParts } from "../games/game-ui.ts";
import { loadParts } from "../games/index.ts";
import type { Api } from "../client/index.ts";
import { USUAL_PACE } from "../ui/pace.ts";

/** A game named in an address, and the table named by its `?table=`, if any. */
export interface SetupAddress {
  readonly game: string;
  readonly table: string | null;
}

export interface Setup {
  readonly ui: GameParts;
  readonly presets: readonly Preset[];
  readonly seats: number;
  readonly options: object;
  readonly secondsPerMove: number | null;
  /** The table that the seats, options and pace come from; `null` if they are the usual ones. */
  readonly table: string | null;
}

/** `null` if there is no such game. */
export async function loadSetup(
  api: Api,
  game: string,
  table: string | null,
): Promise<Setup | null> {
  const [ui, found] = await Promise.all([
    loadParts(game),
    table && /^[\w-]+$/.test(table) ? api.getTable(table) : null,
  ]);
  if (!ui) return null;
  const { presets } = await ui.terms();
  if (found?.ok && found.value.game === game) {
    const { seats, options, secondsPerMove } = found.value;
    return { ui, presets, table, seats: seats.length, options, secondsPerMove };
  }
  return {
    ui,
    presets,
    table: null,
    seats: ui.rulebook.usualSeats,
    options: presets[0].options,
    secondsPerMove: USUAL_PACE,
  };
}
