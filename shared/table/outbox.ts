import { backoff } from "../backoff.ts";
import type { Seat } from "../game.ts";
import type { Sitting } from "./sitting.ts";
import {
  isFull,
  namesAt,
  peopleAt,
  seatOf,
  statusOf,
  turnOf,
  type Table,
  type Turn,
} from "./table.ts";

/** How long a connected page has to say that it showed the news, before a push goes out. */
export const ATTENTION_WAIT = 3000;

/** A reason to notify. One that names a `turn` lapses with that turn. */
export type Notice = { kind: "full" | "start" | "end" } | { kind: "turn"; turn: number };

/** Word owed to one player: that their list is out of date, and perhaps a notice. */
export interface Parcel {
  readonly rev: number;
  readonly at: number;
  readonly notice: (Notice & { readonly rev: number }) | null;
  readonly failures: number;
}

export function notify(sitting: Sitting, seat: Seat, notice: Notice): void {
  const occupant = sitting.table.seats[seat];
  if (occupant.kind === "person") sitting.notices.set(occupant.profile.id, notice);
}

export function notifyAll(sitting: Sitting, notice: Notice): void {
  for (const { seat } of peopleAt(sitting.table)) notify(sitting, seat, notice);
}

/** Owes a parcel to each player whom the change concerns. Newer news replaces older. */
export function fillOutbox(before: Table, { table, notices, now }: Sitting): void {
  const everyoneConcerned = outline(before) !== outline(table);
  const concerned = [...peopleAt(before), ...peopleAt(table)].map(
    ({ person }) => person.profile.id,
  );
  for (const id of new Set(concerned)) {
    const turn = turnOf(table, seatOf(table, id));
    const fresh = notices.get(id);
    if (!fresh && !everyoneConcerned && turn === turnOf(before, seatOf(before, id))) continue;
    const notice = fresh ? { ...fresh, rev: table.rev } : (table.outbox[id]?.notice ?? null);
    table.outbox[id] = {
      rev: table.rev,
      at: now,
      notice: notice && holds(notice, table, turn) ? notice : null,
      failures: 0,
    };
  }
}

function holds(notice: Notice, table: Table, turn: Turn | undefined): boolean {
  if (notice.kind === "full") return !table.play && isFull(table);
  return !("turn" in notice) || notice.turn === turn?.from;
}

/** What every player's list shows of a table, whoever's move it is. */
function outline(table: Table): string {
  return `${statusOf(table)} ${namesAt(table).join("\n")}`;
}

/**
 * When to send a parcel. Waiting on a connected player gives their page time to acknowledge, and
 * lets a run of live moves share one parcel.
 */
export function parcelDue(parcel: Parcel, connected: boolean): number {
  if (parcel.failures > 0) return parcel.at + backoff(parcel.failures);
  return parcel.at + (connected ? ATTENTION_WAIT : 0);
}

/** The table after a player's page has shown revision `rev`. */
export function acknowledged(table: Table, id: string, rev: number): Table {
  const parcel = table.outbox[id];
  if (!parcel?.notice || parcel.notice.rev > rev) return table;
  return { ...table, outbox: { ...table.outbox, [id]: { ...parcel, notice: null } } };
}

/** The table after an attempt to send a parcel, which newer news may have replaced meanwhile. */
export function attempted(
  table: Table,
  id: string,
  sent: Parcel,
  arrived: boolean,
  now: number,
): Table {
  const { [id]: parcel, ...others } = table.outbox;
  if (parcel?.rev !== sent.rev) return table;
  if (arrived) return { ...table, outbox: others };
  return {
    ...table,
    outbox: { ...others, [id]: { ...parcel, at: now, failures: parcel.failures + 1 } },
  };
}
