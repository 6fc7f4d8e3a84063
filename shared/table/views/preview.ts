import type { Game } from "../../game.ts";
import { isUnfilled, labelsAt, seatOf, statusOf, type TableState } from "../state.ts";

/** What a chat app shows under a table's link. */
export interface Preview {
  readonly title: string;
  readonly description: string;
}

export function previewOf(table: TableState, game: Game): Preview {
  const names = labelsAt(table);
  if (table.play) {
    const verb = statusOf(table) === "over" ? "See how it ended." : "Watch the game.";
    return { title: game.title, description: `${names.join(", ")}. ${verb}` };
  }
  const free = table.seats.filter(isUnfilled).length;
  const seats = `${free || "None"} of ${names.length} seats ${free === 1 ? "is" : "are"} free.`;
  return {
    title: `${names[seatOf(table, table.host) ?? 0]} invites you to ${game.title}`,
    description: `${seats} ${game.blurb}`,
  };
}
