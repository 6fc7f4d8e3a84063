import type { Seat } from "../../game.ts";
import { LIMITS } from "../../limits.ts";
import type { Readiness } from "../../protocol/requests.ts";
import { refuse, type Refusal } from "../../refusal.ts";
import { SECOND } from "../../time.ts";
import type { Draft } from "../draft.ts";
import { notify } from "../notifications/outbox.ts";
import { seatedAt } from "../play/moves.ts";
import { beginPlay } from "../play/turns.ts";
import { isBot, isFull, NOBODY, peopleAt, seatOf, type TableState } from "../state.ts";
import { restApplies } from "../time/rest.ts";
import * as m from "./door.messages.ts";

const READY_SPAN = LIMITS.readySeconds * SECOND;

/** A full table's question to its people. It lasts while its seats and terms stay as they are. */
export interface Check {
  /** Tells it from the table's earlier checks. */
  readonly round: number;
  readonly seats: readonly Answer[];
  /** When a silent host will count as gone, or `null` once they do. */
  readonly hostDue: number | null;
}

interface Answer {
  readonly readyUntil: number | null;
  /** When they were last notified. */
  readonly calledAt: number | null;
}

/** People who play over days need not be there together, so only a live pace is checked. */
export function needsCheck(table: TableState): boolean {
  return table.readyCheck === true && !restApplies(table.secondsPerMove);
}

/** Strangers have no reason to wait for one another in particular, so bots replace whoever does not come. */
export function playsOnWithBots({ organiser }: TableState): boolean {
  return organiser?.kind === "queue";
}

/** When an organiser's live table stops waiting for everyone to be ready. */
export function gatherBy({ createdAt }: TableState): number {
  return createdAt + LIMITS.gatherSeconds * SECOND;
}

/** Bots are always ready. */
export function readySeats({ check, seats }: TableState): Seat[] {
  return [...seats.keys()].filter((seat) => isBot(seats[seat]) || check?.seats[seat].readyUntil);
}

/** A host who chose to start by hand is waited for, however long they are silent. So is everyone whom an organiser seated. */
export function anyoneMayStart({ check, autoStart, organiser }: TableState): boolean {
  return autoStart && !organiser && check?.hostDue === null;
}

/** When someone's readiness or the wait for the host next runs out, or `Infinity`. */
export function nextStale({ check }: TableState): number {
  const times = check ? [check.hostDue, ...check.seats.map(({ readyUntil }) => readyUntil)] : [];
  return Math.min(...times.map((time) => time ?? Infinity));
}

export function answerCheck(draft: Draft, by: string, { ready, round }: Readiness): Refusal | void {
  const { table } = draft;
  const seated = seatedAt(table, by);
  if (!seated.ok) return seated;
  if (table.play) return refuse("already-started", m.begun);
  if (!table.check) return refuse("no-ready-check", m.noReadyCheck);
  if (round !== undefined && round !== table.check.round)
    return refuse("stale-answer", m.staleAnswer);
  if (ready) draft.ready = by;
  else amend(table, seated.value.seat, { readyUntil: null });
}

/** Follows every command, so that none has to know that it opens, resets or ends a check. */
export function followCheck(draft: Draft): void {
  const { before, table, now, ready } = draft;
  if (table.play || !needsCheck(table) || !isFull(table)) return void delete table.check;

  const isNew = !table.check || (!playsOnWithBots(table) && lineUp(before) !== lineUp(table));
  if (isNew) {
    const seats = table.seats.map(() => ({ readyUntil: null, calledAt: null }));
    table.check = {
      round: table.rev + 1,
      seats,
      hostDue: table.organiser ? null : now + READY_SPAN,
    };
  }
  for (const [seat, { readyUntil }] of table.check?.seats.entries() ?? []) {
    if (readyUntil !== null && readyUntil <= now) amend(table, seat, { readyUntil: null });
  }
  const seat = seatOf(table, ready ?? null);
  // An organiser will be told who never came, so there an answer outlasts the wait.
  const from = table.organiser ? gatherBy(table) : now;
  if (seat !== null) amend(table, seat, { readyUntil: from + READY_SPAN });
  followHost(draft);

  if (readySeats(table).length === table.seats.length && (ready || playsOnWithBots(table))) {
    delete table.check;
    beginPlay(draft, ready ?? NOBODY);
  } else if (ready || isNew) callTheRest(draft);
}

/** The host has as long to answer as an answer holds, from the check's start or their last answer's end. */
function followHost({ table, now, ready }: Draft): void {
  const { check } = table;
  if (!check) return;
  if (ready === table.host) table.check = { ...check, hostDue: now + 2 * READY_SPAN };
  else if ((check.hostDue ?? Infinity) <= now) table.check = { ...check, hostDue: null };
}

/** Nobody is called again until an answer to their last call would have gone stale. */
function callTheRest(draft: Draft): void {
  const { table, now } = draft;
  for (const { seat } of peopleAt(table)) {
    const answer = table.check?.seats[seat];
    if (answer?.readyUntil || (answer?.calledAt ?? -Infinity) > now - READY_SPAN) continue;
    amend(table, seat, { calledAt: now });
    notify(draft, seat, { kind: "ready" });
  }
}

function amend(table: TableState, seat: Seat, change: Partial<Answer>): void {
  table.check &&= {
    ...table.check,
    seats: table.check.seats.map((one, at) => (at === seat ? { ...one, ...change } : one)),
  };
}

/** What a person agrees to by being ready. */
function lineUp({ seats, options, secondsPerMove, bankSeconds }: TableState): string {
  const players = seats.map((one) => (one.kind === "person" ? one.profile.id : one));
  return JSON.stringify([players, options, secondsPerMove, bankSeconds]);
}
