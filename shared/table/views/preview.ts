import type { Game } from "../../game.ts";
import { isUnfilled, labelsAt, seatOf, statusOf, type TableState } from "../state.ts";
import * as m from "../messages.ts";
import { language } from "../../wording/language.ts";

/** What a chat app shows under a table's link. */
export interface Preview {
  readonly title: string;
  readonly description: string;
}

export function previewOf(table: TableState, game: Game): Preview {
  const labels = labelsAt(table);
  if (table.play) {
    const names = new Intl.ListFormat(language().locale, { type: "unit", style: "short" }).format(
      labels,
    );
    const describe = statusOf(table) === "over" ? m.previewOver : m.previewPlaying;
    return { title: game.title, description: describe({ names }) };
  }
  const free = table.seats.filter(isUnfilled).length;
  return {
    title: m.invitation({ host: labels[seatOf(table, table.host) ?? 0], game: game.title }),
    description: `${m.freeSeats({ free, seats: labels.length })} ${game.blurb}`,
  };
}
