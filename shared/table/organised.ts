import type { BotLevel, Game, Seat } from "../game.ts";
import { owedAfter } from "../outbox.ts";
import type { Ending, Outcome } from "../outcome.ts";
import type { Presence, Status } from "../protocol/snapshot.ts";
import type { Draft } from "./draft.ts";
import { blankTable, newBot } from "./lobby/lobby.ts";
import { needsCheck } from "./lobby/ready-check.ts";
import type { Terms } from "./lobby/terms.ts";
import { storedNameOf } from "./names.ts";
import { ORGANISER } from "./notifications/outbox.ts";
import { beginPlay } from "./play/turns.ts";
import {
  newPerson,
  NOBODY,
  statusOf,
  type Occupant,
  type Profile,
  type TableState,
} from "./state.ts";
import { deadlineOf } from "./time/clock.ts";
import { restApplies } from "./time/rest.ts";

/** What opens a table that has no host, and hears how it goes. */
export type Organiser =
  | { readonly kind: "club"; readonly id: string; readonly name: string }
  | { readonly kind: "queue"; readonly id: string };

/** All that an organiser decides about a table. The terms and the number of seats are already checked. */
export interface TableOrder extends Omit<Terms, "name"> {
  readonly id: string;
  readonly game: string;
  readonly organiser: Organiser;
  /** Who sits where: a person, or a bot of this level. */
  readonly seats: readonly (Profile | BotLevel)[];
  /** Everyone has only just said that they are there, so even a live game begins at once. */
  readonly present?: boolean;
}

interface ReportedSeat {
  /** `null` for a bot, and for someone who no longer exists. Only a merge gives a seat another player. */
  readonly player: string | null;
  /** Empty for someone who no longer exists. */
  readonly name: string;
  /** `null` for a bot. */
  readonly presence: Presence | null;
}

/** How a table stands, as it tells its organiser. It holds nothing of the play that a spectator may not know. */
export interface TableReport {
  readonly table: string;
  /** A report can come twice, or after a later one. */
  readonly rev: number;
  /** `open` while a live table waits for its people. A `closed` table is gone, and has no seats. */
  readonly status: Status | "closed";
  readonly seats: readonly ReportedSeat[];
  readonly scores: readonly number[];
  readonly outcome: Outcome | null;
  readonly ending: Ending | null;
  /** When a move was last made, or someone came or went. */
  readonly changedAt: number;
  /** Turns whose reminder has fallen due, each known by the move count at which it began. Their end is not reported. */
  readonly holdingUp: readonly { seat: Seat; turn: number; deadline: number }[];
  /** If it closed before it began: the ids of those who left, or never said that they were ready. */
  readonly missing: readonly string[];
}

/** A full table with no host, ready for `openOrdered`. */
export function orderedTable(order: TableOrder, game: Game, seed: string, now: number): TableState {
  const { id, organiser, options, secondsPerMove, bankSeconds, present } = order;
  const seats: Occupant[] = order.seats.map((one) =>
    typeof one === "string" ? { kind: "free" } : newPerson(one, "here"),
  );
  for (const [seat, one] of order.seats.entries()) {
    if (typeof one === "string") seats[seat] = newBot(seats, one);
  }
  const terms = { options, secondsPerMove, bankSeconds, autoStart: true, readyCheck: !present };
  return {
    ...blankTable(game, { id, seed, host: NOBODY, seats, ...terms }, now),
    organiser,
    ...(organiser.kind === "queue" && { strangers: true }),
  };
}

/** A live game would be played for whoever is away, so it waits a little for everyone to be ready. */
export function openOrdered(draft: Draft): void {
  if (!needsCheck(draft.table)) beginPlay(draft, NOBODY);
}

export function reportOf(table: TableState, game: Game): TableReport {
  const { play, closed } = table;
  return {
    table: table.id,
    rev: table.rev,
    status: closed ? "closed" : statusOf(table),
    seats: table.seats.flatMap((one) =>
      one.kind === "free" ? [] : { ...holderOf(one), name: storedNameOf(one) },
    ),
    scores: play && !closed ? game.scores(play.state) : [],
    outcome: play?.outcome ?? null,
    ending: play?.ending ?? null,
    changedAt: table.changedAt,
    holdingUp: holdingUp(table),
    missing: table.missing ?? [],
  };
}

/** Follows every command. An ordinary move changes nothing that is compared here, and so owes nothing. */
export function reportToOrganiser({ before, table, now }: Draft): void {
  // A queue follows no game, and only must not order again a table that is about to be erased.
  if (!table.organiser || (table.organiser.kind === "queue" && !table.closed)) return;
  const known = holdingUp(before);
  const isHeldUpAnew = holdingUp(table).some(
    ({ seat, turn }) => !known.some((one) => one.seat === seat && one.turn === turn),
  );
  if (!isHeldUpAnew && standingOf(before) === standingOf(table)) return;
  table.outbox[ORGANISER] = { ...owedAfter(table.outbox[ORGANISER], table.rev, now), notices: [] };
}

function standingOf(table: TableState): string {
  return JSON.stringify([statusOf(table), table.closed, table.seats.map(holderOf)]);
}

function holderOf(one: Occupant): Omit<ReportedSeat, "name"> {
  if (one.kind !== "person") return { player: null, presence: null };
  return { player: one.profile.id === NOBODY ? null : one.profile.id, presence: one.presence };
}

/** A live turn is over before anyone could act on word of it. */
function holdingUp(table: TableState): TableReport["holdingUp"] {
  if (!table.play || !restApplies(table.secondsPerMove)) return [];
  return table.play.turns.flatMap((turn) => {
    const deadline = deadlineOf(table, turn);
    const isLate = deadline !== null && turn.clock?.remindAt === null;
    return isLate ? { seat: turn.seat, turn: turn.from, deadline } : [];
  });
}
