import { backoff } from "../backoff.ts";
import type { Seat, Viewer } from "../game.ts";
import { isAside, type Notice } from "./notices.ts";
import type { Sitting } from "./sitting.ts";
import {
  isFull,
  NOBODY,
  peopleAt,
  personIn,
  runningTurn,
  seatOf,
  statusOf,
  turnOf,
  type Table,
} from "./table.ts";

/** How long a connected page has to say that it showed the news, before a push goes out. */
export const ATTENTION_WAIT = 3000;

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
export function fillOutbox({ before, table, notices, now }: Sitting): void {
  const everyoneConcerned = outline(before) !== outline(table);
  const concerned = [...peopleAt(before), ...peopleAt(table)].map(
    ({ person }) => person.profile.id,
  );
  for (const id of new Set(concerned)) {
    if (id === NOBODY) continue;
    const seat = seatOf(table, id);
    const fresh = notices.get(id);
    if (!fresh && !everyoneConcerned && turnOf(table, seat) === turnOf(before, seatOf(before, id)))
      continue;
    const candidates = [fresh && { ...fresh, rev: table.rev }, table.outbox[id]?.notice];
    const valid = candidates.filter((one) => one && holds(one, table, seat));
    const notice = valid.find((one) => one && !isAside(one.kind)) ?? valid[0] ?? null;
    table.outbox[id] = { rev: table.rev, at: now, notice, failures: 0 };
  }
}

/** Whether a notice is still true. */
function holds(notice: Notice, table: Table, seat: Viewer): boolean {
  if ("turn" in notice) return notice.turn === runningTurn(table, seat);
  if (notice.kind === "offered" && !personIn(table, notice.seat)?.offer) return false;
  return !lapsedKinds(table, seat).includes(notice.kind);
}

/** The kinds of notice, turns aside, that cannot be true for this viewer as the table stands. */
export function lapsedKinds(table: Table, seat: Viewer): string[] {
  const presence = personIn(table, seat)?.presence;
  const playing = presence !== undefined && presence !== "resigned";
  const stands: Record<Exclude<Notice, { turn: number }>["kind"], boolean> = {
    closed: seat === null,
    removed: seat === null,
    replaced: seat === null,
    full: !table.play && isFull(table),
    rematch: presence === "invited",
    "stand-in": presence === "absent",
    offered: playing && peopleAt(table).some(({ person }) => person.offer !== null),
    start: playing,
    end: playing,
    timeout: playing,
    "taken-over": playing,
    chat: playing,
  };
  return Object.entries(stands).flatMap(([kind, still]) => (still ? [] : [kind]));
}

/** What every player's list, or a notice that they are owed, depends on, whoever's move it is. */
function outline(table: Table): string {
  const seats = table.seats.map((one) =>
    one.kind === "person"
      ? [one.profile.id, one.presence, one.offer, one.profile.name].join()
      : one.kind,
  );
  return statusOf(table) + seats.join("\n");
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
