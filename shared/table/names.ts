import type { Viewer } from "../game.ts";
import { isolated } from "../isolated.ts";
import { labelsOf } from "../labels.ts";
import type { Voice } from "../voice.ts";
import * as m from "./messages.ts";
import { type Bot, isBotAccount, type Occupant, type Person, type TableState } from "./state.ts";

/** Empty for a player who no longer exists. */
export function storedNameOf(occupant: Bot | Person): string {
  return occupant.kind === "bot" ? occupant.name : occupant.profile.name;
}

export function shownName(stored: string): string {
  return stored || m.formerPlayer();
}

export function nameOf(occupant: Occupant): string {
  return occupant.kind === "free" ? "" : shownName(storedNameOf(occupant));
}

/** The mark leads, so that it outlasts a name's being cut short. */
export function markedAsBot(name: string): string {
  return m.botAccount({ name });
}

export function namesAt(table: TableState): string[] {
  return table.seats.map((one) => (isBotAccount(one) ? markedAsBot(nameOf(one)) : nameOf(one)));
}

/** A heading about the table, after its name if it has one. */
export function titleAt({ name }: TableState, title: string): string {
  return name ? m.namedTable({ name: isolated(name.text), title }) : title;
}

export function labelsAt(table: TableState): string[] {
  return labelsOf(namesAt(table));
}

/** The link back to the club that opened the table, as a snapshot and a list give it. */
export function clubAt({ organiser }: TableState): { club?: { id: string; name: string } } {
  return organiser?.kind === "club" ? { club: { id: organiser.id, name: organiser.name } } : {};
}

/** For sentences about the table, to the viewer in seat `you`. */
export function voiceAt(table: TableState, you: Viewer): Voice {
  return { names: labelsAt(table).map(isolated), you };
}
