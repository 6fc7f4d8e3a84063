import type { Seat } from "../../game.ts";
import { LIMITS } from "../../limits.ts";
import { refuse, type Refusal } from "../../refusal.ts";
import type { Draft } from "../draft.ts";
import * as m from "../messages.ts";
import { notify, notifyAll } from "../notifications/outbox.ts";
import { seatStandIn } from "../people/absence.ts";
import { seatedAt } from "../play/moves.ts";
import { beginPlay } from "../play/turns.ts";
import {
  NOBODY,
  peopleAt,
  personIn,
  personOf,
  presentAt,
  type Seated,
  seatOf,
  type TableState,
} from "../state.ts";
import { keepOut } from "./keeping-out.ts";
import { checkHost, checkOpen, newBot, NO_SUCH_SEAT } from "./lobby.ts";
import { playsOnWithBots, readySeats } from "./ready-check.ts";

export function closeTable(draft: Draft): void {
  const { table } = draft;
  if (!table.play) notifyAll(draft, { kind: "closed" });
  table.seats = table.seats.map(() => ({ kind: "free" }));
  table.declined = [];
  table.removed = [];
  table.closed = true;
}

/** Ends a lobby whose time is up. If it closes, an organiser will hear who never came. */
export function lapse(draft: Draft): void {
  const { table } = draft;
  const ready = readySeats(table);
  const unready = peopleAt(table).filter(({ seat }) => !ready.includes(seat));
  if (playsOnWithBots(table) && unready.length < peopleAt(table).length)
    return beginWithout(draft, unready);
  if (table.organiser) table.missing = unready.map(({ person }) => person.profile.id);
  closeTable(draft);
}

/** Bots stand in from the first move, so that someone who is only late can take their seat back. */
function beginWithout(draft: Draft, absent: readonly Seated[]): void {
  beginPlay(draft, NOBODY);
  const { play } = draft.table;
  if (play) for (const seated of absent) seatStandIn(draft, play, seated);
}

export function cancel(draft: Draft, by: string): Refusal | void {
  const refusal = checkHost(draft.table, by) ?? checkOpen(draft.table);
  if (refusal) return refusal;
  closeTable(draft);
  draft.owed.delete(by);
}

export function leave(draft: Draft, by: string): Refusal | void {
  const seated = seatedAt(draft.table, by);
  if (!seated.ok) return seated;
  if (draft.table.play) return refuse("already-started", m.tooLateToLeave);
  const { seat, person } = seated.value;
  vacate(draft, seat);
  if (person.presence !== "invited") return;
  const { id, name } = person.profile;
  draft.table.declined = [...draft.table.declined, { id, name }].slice(-LIMITS.declinedPlayers);
  notifyAll(draft, { kind: "declined" });
}

export function remove(draft: Draft, by: string, seat: Seat, forGood = false): Refusal | void {
  const { table } = draft;
  const refusal = checkHost(table, by) ?? checkOpen(table);
  if (refusal) return refusal;
  if (seat >= table.seats.length) return NO_SUCH_SEAT;
  const profile = personIn(table, seat)?.profile;
  const notKeptOut = forGood ? keepOut(table, profile) : undefined;
  if (notKeptOut) return notKeptOut;
  const id = profile?.id;
  if (id && id !== by) {
    notify(draft, seat, { kind: "removed" });
    table.removed = [...table.removed, id].slice(-LIMITS.removedPlayers);
  }
  vacate(draft, seat);
}

/** Frees a seat in a lobby. The host's role passes on, and a table left without a host closes. */
export function vacate(draft: Draft, seat: Seat): void {
  const { table } = draft;
  if (playsOnWithBots(table) && peopleAt(table).length > 1) {
    table.seats[seat] = newBot(table.seats);
    return;
  }
  const leaver = personIn(table, seat);
  if (table.organiser && leaver) table.missing = [leaver.profile.id];
  table.seats[seat] = { kind: "free" };
  passHostOn(table);
  if (seatOf(table, table.host) === null) closeTable(draft);
}

/** A host who is not there is followed by the first person who is. */
export function passHostOn(table: TableState): void {
  if (table.organiser) return;
  if (personOf(table, table.host)?.presence === "here") return;
  const heir = presentAt(table).at(0);
  if (heir) table.host = heir.person.profile.id;
}
