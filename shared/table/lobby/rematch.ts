import type { Game } from "../../game.ts";
import type { RematchRequest } from "../../protocol/requests.ts";
import { ok, refuse, type Refusal, type Result } from "../../refusal.ts";
import type { Draft } from "../draft.ts";
import * as m from "../messages.ts";
import { oweUpdate, PREVIOUS_TABLE } from "../notifications/outbox.ts";
import { seatedAt } from "../play/moves.ts";
import {
  humansAt,
  isGone,
  newPerson,
  NOBODY,
  seatOf,
  statusOf,
  type Occupant,
  type Profile,
  type TableState,
} from "../state.ts";
import { blankTable, join, newBot } from "./lobby.ts";
import { changedTerms, playsAlike } from "./terms.ts";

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
    if (one.profile.bot) return newPerson(one.profile, "here");
    return { ...newPerson(one.profile, "invited"), invitation: { by: host, rematch: true } };
  });
  const people = humansAt(old);
  const playedOn = people.some(({ person }) => !isGone(person));
  for (const { seat, person } of playedOn ? people : []) {
    if (person.presence === "resigned" && person.profile.id !== host)
      seats[seat] = { ...newBot(seats), forResigner: seat };
  }
  const { options, secondsPerMove, bankSeconds, readyCheck } = old;
  const name = old.name && { ...old.name, by: host };
  const terms = { name, options, secondsPerMove, bankSeconds, autoStart: true, readyCheck };
  return {
    ...blankTable(game, { id, seed, host, seats, ...terms }, now),
    previous: old.id,
    strangers: old.strangers,
  };
}

/** A rematch that has yet to open, with the changes that its host asks for. */
export function changedRematch(
  same: TableState,
  game: Game,
  { order = [...same.seats.keys()], ...change }: RematchRequest,
): Result<TableState> {
  const terms = changedTerms(game, same, change, same.host);
  if (!terms.ok) return terms;
  if (order.length !== same.seats.length || !same.seats.every((_, seat) => order.includes(seat)))
    return refuse("bad-seats", m.badOrder);
  const table = { ...same, ...terms.value, seats: order.map((seat) => same.seats[seat]) };
  return ok(isSameMatch(same, table) ? table : { ...table, termsRev: 1 });
}

/** Whether the rules and pace are alike, and everyone who is at both tables has the same seat. */
function isSameMatch(a: TableState, b: TableState): boolean {
  return (
    playsAlike(a, b) &&
    a.seats.every((one, seat) => {
      const there = b.seats.findIndex((other) => isSameOccupant(one, other));
      return there < 0 || there === seat;
    })
  );
}

function isSameOccupant(a: Occupant, b: Occupant): boolean {
  if (a.kind === "person") return b.kind === "person" && a.profile.id === b.profile.id;
  return a.kind === "bot" && b.kind === "bot" && a.name === b.name;
}

/**
 * Joins a rematch that someone else opened. `asked` is the table that this player would have
 * opened, and with `exactly` they will have no other.
 */
export function joinRematch(
  draft: Draft,
  asked: TableState,
  profile: Profile,
  exactly = false,
): Refusal | void {
  const { table } = draft;
  if (exactly && !isSameMatch(asked, table)) return refuse("changed", m.otherRematch);
  const former = seatOf(asked, profile.id);
  const seat = table.seats.findIndex((one) => one.kind === "bot" && one.forResigner === former);
  if (seat < 0 || seatOf(table, profile.id) !== null || table.play) return join(draft, profile);
  table.seats[seat] = { kind: "free" };
  return join(draft, profile, { seat });
}

/** A rematch owes word to the table that it follows whenever it begins or closes. */
export function reportRematch(draft: Draft): void {
  const { before, table } = draft;
  if (table.previous && rematchStatusOf(before) !== rematchStatusOf(table))
    oweUpdate(draft, PREVIOUS_TABLE);
}
