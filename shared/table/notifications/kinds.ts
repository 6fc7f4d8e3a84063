import type { Seat, Viewer } from "../../game.ts";
import type { Kinds } from "../../protocol/account.ts";
import type { ProposalKind } from "../../protocol/snapshot.ts";
import {
  hasSeatToGive,
  isFull,
  isPaused,
  personIn,
  runningTurn,
  statusOf,
  type TableState,
} from "../state.ts";

/** What each kind of notification records. None holds words, so a name or a line that is erased stays erased. */
interface Facts {
  turn: { turn: number };
  reminder: { turn: number };
  nudge: { turn: number; from: Seat };
  /** Something that the player's plan was watching for. Nobody else may learn that it was raised. */
  alert: { alerts: readonly string[] };
  timeout: unknown;
  "stand-in": unknown;
  replaced: unknown;
  full: unknown;
  ready: unknown;
  "seat-free": unknown;
  start: unknown;
  end: unknown;
  rematch: unknown;
  invitation: unknown;
  closed: unknown;
  removed: unknown;
  offered: unknown;
  "taken-over": unknown;
  absent: { seat: Seat };
  resigned: { seat: Seat };
  declined: unknown;
  terms: unknown;
  renamed: unknown;
  conventions: { team: number };
  chat: { line: number };
  proposal: { id: number };
  "turned-down": { seat: Seat; proposed: ProposalKind };
  paused: unknown;
  resumed: unknown;
  "more-time": { turn: number; from: Seat };
}

type NotificationKind = keyof Facts;

/** A reason to notify a player. */
export type Notification<Kind extends NotificationKind = NotificationKind> = {
  [K in Kind]: { readonly kind: K } & Facts[K];
}[Kind];

/** A notification that is owed to a player, known by the table's revision when it arose. */
export type QueuedNotification = Notification & { readonly rev: number };

/** A notification put into words, as it is about to be sent. */
export interface WordedNotification {
  readonly notice: QueuedNotification;
  readonly title: string;
  readonly body: string;
}

interface Rule<Kind extends NotificationKind> {
  /** A device shows one notification a game. It gets the highest that is owed, and of those the newest. */
  readonly priority: number;
  /** The player's switch that governs it. */
  readonly setting: keyof Kinds;
  /** Whether it is still true for the player in seat `you`. It lapses once it is not. */
  holds(table: TableState, you: Viewer, notification: Notification<Kind>): boolean;
}

const [CHAT, ABOUT_OTHERS, OWN_SEAT, CALL] = [0, 1, 2, 3];

function sameTurn(table: TableState, you: Viewer, { turn }: { turn: number }): boolean {
  return runningTurn(table, you) === turn;
}

function unseated(_: TableState, you: Viewer): boolean {
  return you === null;
}

function takingPart(table: TableState, you: Viewer): boolean {
  return (personIn(table, you)?.presence ?? "resigned") !== "resigned";
}

function playing(table: TableState, you: Viewer): boolean {
  return takingPart(table, you) && statusOf(table) === "playing";
}

function isInvited(table: TableState, you: Viewer): boolean {
  return personIn(table, you)?.presence === "invited";
}

function inLobby(table: TableState, you: Viewer): boolean {
  return takingPart(table, you) && !table.play;
}

function present(table: TableState, you: Viewer): boolean {
  return statusOf(table) === "playing" && personIn(table, you)?.presence === "here";
}

function isAbsent(table: TableState, seat: Viewer): boolean {
  return statusOf(table) === "playing" && personIn(table, seat)?.presence === "absent";
}

export const NOTIFICATION_KINDS: { readonly [Kind in NotificationKind]: Rule<Kind> } = {
  turn: { priority: CALL, setting: "turns", holds: sameTurn },
  reminder: { priority: CALL, setting: "reminders", holds: sameTurn },
  nudge: { priority: CALL, setting: "nudges", holds: sameTurn },
  "stand-in": { priority: CALL, setting: "reminders", holds: isAbsent },
  replaced: { priority: CALL, setting: "reminders", holds: unseated },
  full: {
    priority: CALL,
    setting: "games",
    holds: (table, you) =>
      !table.play && isFull(table) && personIn(table, you)?.profile.id === table.host,
  },
  ready: {
    priority: CALL,
    setting: "games",
    holds: (table, you) => you !== null && table.check?.seats[you].readyUntil === null,
  },
  "seat-free": {
    priority: CALL,
    setting: "games",
    holds: (table, you) => you === null && hasSeatToGive(table),
  },
  rematch: { priority: CALL, setting: "games", holds: isInvited },
  invitation: { priority: CALL, setting: "games", holds: isInvited },
  end: { priority: CALL, setting: "games", holds: takingPart },
  closed: { priority: CALL, setting: "games", holds: unseated },
  removed: { priority: CALL, setting: "games", holds: unseated },
  offered: {
    priority: CALL,
    setting: "reminders",
    holds: (table, you) =>
      playing(table, you) && table.seats.some((one) => one.kind === "person" && one.offer !== null),
  },
  alert: {
    priority: OWN_SEAT,
    setting: "turns",
    holds: (table, you, { alerts }) =>
      personIn(table, you)?.forecast?.alerts.some((alert) => alerts.includes(alert)) ?? false,
  },
  proposal: {
    priority: CALL,
    setting: "games",
    holds: (table, you, { id }) =>
      present(table, you) &&
      table.play?.proposal?.id === id &&
      !table.play.proposal.agreed.some((seat) => seat === you),
  },
  "turned-down": {
    priority: ABOUT_OTHERS,
    setting: "games",
    holds: (table, you) => present(table, you) && !table.play?.proposal,
  },
  paused: {
    priority: OWN_SEAT,
    setting: "games",
    holds: (table, you) => present(table, you) && isPaused(table),
  },
  resumed: {
    priority: CALL,
    setting: "games",
    holds: (table, you) => present(table, you) && !isPaused(table),
  },
  "more-time": { priority: OWN_SEAT, setting: "reminders", holds: sameTurn },
  timeout: { priority: OWN_SEAT, setting: "reminders", holds: playing },
  start: { priority: OWN_SEAT, setting: "games", holds: playing },
  "taken-over": { priority: ABOUT_OTHERS, setting: "games", holds: playing },
  absent: {
    priority: ABOUT_OTHERS,
    setting: "games",
    holds: (table, you, { seat }) => playing(table, you) && isAbsent(table, seat),
  },
  resigned: { priority: ABOUT_OTHERS, setting: "games", holds: playing },
  declined: {
    priority: ABOUT_OTHERS,
    setting: "games",
    holds: (table, you) => inLobby(table, you) && !isFull(table),
  },
  terms: { priority: OWN_SEAT, setting: "games", holds: inLobby },
  renamed: { priority: ABOUT_OTHERS, setting: "games", holds: inLobby },
  conventions: {
    priority: ABOUT_OTHERS,
    setting: "games",
    holds: (table, you) => takingPart(table, you) && statusOf(table) !== "over",
  },
  chat: { priority: CHAT, setting: "chat", holds: takingPart },
};

export function holds<Kind extends NotificationKind>(
  notification: Notification<Kind>,
  table: TableState,
  you: Viewer,
): boolean {
  return NOTIFICATION_KINDS[notification.kind].holds(table, you, notification);
}

/** Whether it calls the player to the game, as against keeping them informed. */
export function callsPlayer({ kind }: Notification): boolean {
  return NOTIFICATION_KINDS[kind].priority === CALL;
}

/** Whether the others at the table could tell that it is owed. */
export function isPublic({ kind }: Notification): boolean {
  return kind !== "alert";
}

/** All of them, but only the newest of each kind, so that what is owed has a bound. */
export function newestOfEachKind<Notice extends { kind: string; rev: number }>(
  notices: readonly Notice[],
): Notice[] {
  const byAge = notices.toSorted((a, b) => a.rev - b.rev);
  return [...new Map(byAge.map((notice) => [notice.kind, notice])).values()];
}

/** Sorts the notification that matters most to the front. */
export function byImportance(a: QueuedNotification, b: QueuedNotification): number {
  return NOTIFICATION_KINDS[b.kind].priority - NOTIFICATION_KINDS[a.kind].priority || b.rev - a.rev;
}
