import type { Seat } from "../../game.ts";
import { afterAttempts, dueAt, type Attempt, type Owed } from "../../outbox.ts";
import type { GameSummary } from "../../protocol/snapshot.ts";
import type { Draft } from "../draft.ts";
import {
  isBotAccount,
  isShelved,
  NOBODY,
  peopleAt,
  personIn,
  runningTurn,
  seatOf,
  type TableState,
} from "../state.ts";
import { type Company, companyOf } from "../views/company.ts";
import { summaryOf } from "../views/summary.ts";
import {
  holds,
  isPublic,
  newestOfEachKind,
  type Notification,
  type QueuedNotification,
  type WordedNotification,
} from "./kinds.ts";

/** How long a page has to say that it showed the change, before a push goes out. */
export const ATTENTION_WAIT = 3000;
/** The same for the player who began the game, whose page has yet to load the board. */
export const STARTER_WAIT = 30_000;

/** In the outbox, the table whose rematch this is, this one's rematch, and its club or queue. Every other key is a player's id. */
export const PREVIOUS_TABLE = "previous";
export const NEXT_TABLE = "next";
export const ORGANISER = "organiser";

/** An update that a table owes: it says how the table stands when it is sent. */
export interface OutboxEntry extends Owed {
  readonly notices: readonly QueuedNotification[];
  /** Its recipient has just moved, and is probably about to open a socket or to move again. */
  readonly moved?: true;
  /** Its recipient began the game: their row goes at once, and the notices wait for their page. */
  readonly rowFirst?: true;
}

/** What a table sends a player's own object. */
export interface TableUpdate {
  readonly table: string;
  readonly game: string;
  /** Tells a table from an earlier, erased one of the same id, whose revisions were counted apart. */
  readonly createdAt: number;
  readonly rev: number;
  /** A later update with a lower revision comes from a table that was restored from a backup. */
  readonly sentAt: number;
  /** The revision of the player's profile that the table has. */
  readonly profileRev: number | null;
  /** `null` once the player has no seat there, nor a request for one. */
  readonly summary: GameSummary | null;
  readonly company?: Company;
  /** The id of whoever asked the player, while their seat is only kept for them. */
  readonly invitedBy?: string;
  /** Whether notifications wait while the player sleeps or is on holiday. */
  readonly canWait: boolean;
  /** The tag of the language that `notifications` are in. */
  readonly language: string | undefined;
  /** Their words are good for sending at once, and are never stored. */
  readonly notifications: readonly WordedNotification[];
}

export function notify(draft: Draft, seat: Seat, notification: Notification): void {
  const id = personIn(draft.table, seat)?.profile.id;
  if (id) notifyPlayer(draft, id, notification);
}

export function notifyPlayer(draft: Draft, id: string, notification: Notification): void {
  draft.owed.set(id, [...(draft.owed.get(id) ?? []), notification]);
}

export function notifyAll(draft: Draft, notification: Notification, except?: string): void {
  for (const { seat, person } of peopleAt(draft.table)) {
    if (person.profile.id !== except) notify(draft, seat, notification);
  }
}

/** Owes an update even if nothing in the recipient's list has changed. */
export function oweUpdate(draft: Draft, recipient: string): void {
  draft.owed.set(recipient, draft.owed.get(recipient) ?? []);
}

/** Owes an update to each player who has a new notification, or whose row in their list has changed. */
export function fillOutbox(draft: Draft): void {
  const { before, table, game, owed, moves, now, gone, starter } = draft;
  const people = [before, table].flatMap((at) => [
    ...peopleAt(at).map(({ person }) => person.profile.id),
    ...(at.seatRequests ?? []),
  ]);
  // While bots move, a new score waits for the update that the next person's turn will bring.
  const botsAreMoving = table.play?.turns.every(({ clock }) => !clock) && !isShelved(table);
  const ignored = { updatedAt: 0, ...(botsAreMoving && { score: 0 }) };
  const row = (at: TableState, id: string): string =>
    JSON.stringify([{ ...summaryOf(at, game, id), ...ignored }, companyOf(at, game, id)]);

  for (const id of new Set([...people, ...owed.keys()])) {
    if (id === NOBODY || (!owed.has(id) && row(before, id) === row(table, id))) continue;
    const seat = seatOf(table, id);
    // A bot account needs only its row, which without a notice waits for nothing.
    const news = isBotAccount(personIn(table, seat)) ? [] : (owed.get(id) ?? []);
    const fresh = news.map((notification) => ({ ...notification, rev: table.rev }));
    const notices = newestOfEachKind([...(table.outbox[id]?.notices ?? []), ...fresh]).filter(
      (notice) => holds(notice, table, seat),
    );
    const moved =
      notices.length > 0 && moves.some((move) => move.seat === seat && move.id !== null);
    const rowFirst = notices.length > 0 && id === starter;
    // An entry's time decides when others' go, so an alert alone must not put it off.
    const waiting = table.outbox[id];
    const onlyAlerted =
      fresh.length > 0 && !fresh.some(isPublic) && row(before, id) === row(table, id);
    table.outbox[id] =
      onlyAlerted && waiting
        ? { ...waiting, rev: table.rev, notices }
        : {
            rev: table.rev,
            at: now,
            notices,
            failures: 0,
            ...(moved && { moved }),
            ...(rowFirst && { rowFirst }),
          };
  }
  if (gone) delete table.outbox[gone];
}

/**
 * When to send an entry. Waiting on a connected player gives their page time to acknowledge, and
 * lets a run of live moves share one update.
 */
export function entryDue(entry: OutboxEntry, connected: boolean): number {
  if (entry.failures > 0) return dueAt(entry);
  return entry.at + (connected || entry.moved ? ATTENTION_WAIT : 0);
}

/**
 * The recipients to send to now. An entry without a notification goes early with one that has a public
 * one, since a trip of its own costs three rows. To go with any other would give an alert away.
 */
export function recipientsDue(
  { outbox }: TableState,
  now: number,
  isConnected: (id: string) => boolean,
): string[] {
  const isDue = (id: string): boolean => entryDue(outbox[id], isConnected(id)) <= now;
  const ids = Object.keys(outbox);
  const early = ids.some((id) => isDue(id) && outbox[id].notices.some(isPublic));
  return ids.filter(
    (id) => isDue(id) || (early && outbox[id].notices.length === 0 && outbox[id].failures === 0),
  );
}

/** The table after a player's visible page has shown revision `rev`. */
export function acknowledged(table: TableState, id: string, rev: number): TableState {
  const entry = table.outbox[id];
  if (!entry?.notices.some((notice) => notice.rev <= rev)) return table;
  const notices = entry.notices.filter((notice) => notice.rev > rev);
  return { ...table, outbox: { ...table.outbox, [id]: { ...entry, notices } } };
}

/** Whether a player's turn has left the outbox, and may yet be mailed to them unless they look. */
export function mailAwaitsLook(table: TableState, id: string): boolean {
  const seat = seatOf(table, id);
  const held = table.outbox[id]?.notices.some(({ kind }) => kind === "turn");
  const mailed = personIn(table, seat)?.profile.mailedUnlessSeen === true;
  return mailed && !held && runningTurn(table, seat) !== null;
}

/** The table after attempts to send. Where a row went ahead, its notices are still owed. */
export function attempted(
  table: TableState,
  attempts: readonly Attempt<OutboxEntry>[],
  now: number,
): TableState {
  const outbox = afterAttempts(table.outbox, attempts, now, ({ rev, notices }, sent) =>
    sent.rowFirst && sent.notices.length > 0
      ? { rev, at: now + STARTER_WAIT, notices, failures: 0 }
      : undefined,
  );
  return { ...table, outbox };
}
