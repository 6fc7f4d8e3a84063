import type { Game } from "../../game.ts";
import { refuse, type Refusal } from "../../refusal.ts";
import type { Draft } from "../draft.ts";
import * as m from "../messages.ts";
import { oweUpdate, PREVIOUS_TABLE } from "../notifications/outbox.ts";
import { seatedAt } from "../play/moves.ts";
import {
  isGone,
  newPerson,
  NOBODY,
  peopleAt,
  seatOf,
  statusOf,
  type Occupant,
  type Profile,
  type TableState,
} from "../state.ts";
import { blankTable, join, newBot } from "./lobby.ts";

/** How a rematch stands. Its own table knows, and tells the one that it follows. */
export type RematchStatus = "open" | "begun" | "closed";

export function rematchStatusOf(table: TableState): RematchStatus {
  if (table.closed) return "closed";
  return table.play ? "begun" : "open";
}

/** Settles on one id for the rematch, however many players ask for it. */
export function offerRematch({ table }: Draft, by: string, id: string): Refusal | void {
  const seated = seatedAt(table, by);
  if (!seated.ok) return seated;
  if (statusOf(table) !== "over") return refuse("not-over", m.tooSoonForRematch);
  table.rematch ??= { id, status: "open" };
}

/** Takes in how a rematch stands, which may be said twice or late. One that has closed is forgotten. */
export function noteRematch({ table }: Draft, id: string, status: RematchStatus): void {
  if (table.rematch?.id !== id || status === "open") return;
  table.rematch = status === "closed" ? null : { id, status };
}

/**
 * A table on the same terms, with the same bots, and each person's seat kept for them. Nobody
 * waits for someone who walked out of a game that others finished: a bot has that seat again.
 */
export function rematchOf(
  old: TableState,
  game: Game,
  { id, seed }: Pick<TableState, "id" | "seed">,
  host: string,
  now: number,
): TableState {
  const seats = old.seats.map((one): Occupant => {
    if (one.kind !== "person") return one;
    if (one.profile.id === NOBODY) return { kind: "free" };
    return { ...newPerson(one.profile, "invited"), invitation: { by: host, rematch: true } };
  });
  const people = peopleAt(old);
  const playedOn = people.some(({ person }) => !isGone(person));
  for (const { seat, person } of playedOn ? people : []) {
    if (person.presence === "resigned" && person.profile.id !== host)
      seats[seat] = { ...newBot(seats), forResigner: true };
  }
  const { options, secondsPerMove, readyCheck } = old;
  const terms = { id, seed, host, seats, options, secondsPerMove, autoStart: true, readyCheck };
  return { ...blankTable(game, terms, now), previous: old.id };
}

/** Joins a rematch that someone else opened. `asked` is the table that this player would have opened. */
export function joinRematch(draft: Draft, asked: TableState, profile: Profile): Refusal | void {
  const { table } = draft;
  const seat = seatOf(asked, profile.id);
  const kept = seat === null ? undefined : table.seats.at(seat);
  const reclaims = kept?.kind === "bot" && kept.forResigner && seatOf(table, profile.id) === null;
  if (seat === null || !reclaims || table.play) return join(draft, profile);
  table.seats[seat] = { kind: "free" };
  return join(draft, profile, { seat });
}

/** A rematch owes word to the table that it follows whenever it begins or closes. */
export function reportRematch(draft: Draft): void {
  const { before, table } = draft;
  if (table.previous && rematchStatusOf(before) !== rematchStatusOf(table))
    oweUpdate(draft, PREVIOUS_TABLE);
}
