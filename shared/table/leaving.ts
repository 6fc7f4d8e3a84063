import type { Seat } from "../game.ts";
import { refuse, type Refusal } from "../refusal.ts";
import { checkHost, checkOpen, NO_SUCH_SEAT } from "./lobby.ts";
import { notify, notifyAll } from "./outbox.ts";
import { seatedAt } from "./play.ts";
import type { Sitting } from "./sitting.ts";
import { peopleAt, personIn, seatOf, type Table } from "./table.ts";

export function closeTable(sitting: Sitting): void {
  const { table } = sitting;
  if (!table.play) notifyAll(sitting, { kind: "closed" });
  table.seats = table.seats.map(() => ({ kind: "free" }));
  table.declined = [];
  table.closed = true;
}

export function cancel(sitting: Sitting, by: string): Refusal | void {
  const refusal = checkHost(sitting.table, by) ?? checkOpen(sitting.table);
  if (refusal) return refusal;
  closeTable(sitting);
  sitting.owed.delete(by);
}

export function leave(sitting: Sitting, by: string): Refusal | void {
  const seated = seatedAt(sitting.table, by);
  if (!seated.ok) return seated;
  if (sitting.table.play)
    return refuse("already-started", "This game has begun. You can resign it instead.");
  const { seat, person } = seated.value;
  vacate(sitting, seat);
  if (person.presence !== "invited") return;
  const { id, name } = person.profile;
  sitting.table.declined = [...sitting.table.declined, { id, name }];
  notifyAll(sitting, { kind: "declined" });
}

export function remove(sitting: Sitting, by: string, seat: Seat): Refusal | void {
  const { table } = sitting;
  const refusal = checkHost(table, by) ?? checkOpen(table);
  if (refusal) return refusal;
  if (seat >= table.seats.length) return NO_SUCH_SEAT;
  if (seat !== seatOf(table, by)) notify(sitting, seat, { kind: "removed" });
  vacate(sitting, seat);
}

/** Frees a seat in a lobby. The host's role passes on, and the last to go closes the table. */
export function vacate(sitting: Sitting, seat: Seat): void {
  const { table } = sitting;
  table.seats[seat] = { kind: "free" };
  passHostOn(table);
  if (seatOf(table, table.host) === null) closeTable(sitting);
}

/** A host who is not there is followed by the first person who is. */
export function passHostOn(table: Table): void {
  if (personIn(table, seatOf(table, table.host))?.presence === "here") return;
  const heir = peopleAt(table).find(({ person }) => person.presence === "here");
  if (heir) table.host = heir.person.profile.id;
}
