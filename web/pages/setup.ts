import { type TermsChoices, termsOf } from "../features/terms/terms.ts";
import type { GameParts } from "../games/game-ui.ts";
import { loadParts } from "../games/index.ts";
import type { Api } from "../client/index.ts";
import { USUAL_PACE } from "../ui/terms/pace.ts";

/** A game named in an address, and the table named by its `?table=`, if any. */
export interface SetupAddress {
  readonly game: string;
  readonly table: string | null;
}

export interface Setup {
  readonly ui: GameParts;
  readonly terms: TermsChoices;
  /** The table that the terms come from; `null` if they are the usual ones. */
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
  if (found?.ok && found.value.game === game)
    return { ui, table, terms: { ...termsOf(found.value), name: null } };
  const terms = {
    name: null,
    seats: ui.rulebook.usualSeats,
    options: presets[0].options,
    secondsPerMove: USUAL_PACE,
    bankSeconds: null,
  };
  return { ui, table: null, terms };
}
