import { teamOf, USUAL_LEVEL, type BotLevel, type Game, type Seat } from "../../game.ts";
import { hashOf } from "../../proof/hashes.ts";
import type { Joining, NewGame } from "../../protocol/requests.ts";
import { ok, refuse, type Refusal, type Result } from "../../refusal.ts";
import { language } from "../../wording/language.ts";
import type { Draft } from "../draft.ts";
import * as m from "../messages.ts";
import { nameOf } from "../names.ts";
import { notify, notifyAll, oweUpdate } from "../notifications/outbox.ts";
import { beginPlay } from "../play/turns.ts";
import {
  type Bot,
  hasFreeSeat,
  isFull,
  newPerson,
  type Occupant,
  personOf,
  type Profile,
  seatOf,
  type TableState,
} from "../state.ts";
import { checkWelcome } from "./keeping-out.ts";
import { answerCheck, anyoneMayStart, needsCheck } from "./ready-check.ts";
import { changedTerms, type Terms } from "./terms.ts";

const BOT_NAMES = ["Marlin", "Bream", "Pike", "Minnow", "Ray", "Perch", "Wrasse", "Tetra"];

export const NO_SUCH_SEAT = refuse("no-such-seat", m.noSuchSeat);

type Opening = Terms &
  Pick<TableState, "id" | "seed" | "host" | "seats" | "autoStart" | "readyCheck">;

export function blankTable(game: Game, opening: Opening, now: number): TableState {
  return {
    ...opening,
    seedHash: hashOf(opening.seed),
    game: game.id,
    rulesVersion: game.rulesVersion,
    createdAt: now,
    rev: 0,
    talkRev: 0,
    changedAt: now,
    play: null,
    rematch: null,
    previous: null,
    declined: [],
    removed: [],
    closed: false,
    outbox: {},
  };
}

/** A table with every seat free, ready for `openTable`. */
export function requestedTable(
  { id, seed }: Pick<TableState, "id" | "seed">,
  game: Game,
  request: NewGame,
  host: string,
  now: number,
): Result<TableState> {
  const badCount = checkSeatCount(game, request.seats);
  if (badCount) return badCount;
  const terms = changedTerms(game, { options: {}, secondsPerMove: null }, request, host);
  if (!terms.ok) return terms;
  const { autoStart, readyCheck } = request;
  const seats = Array.from({ length: request.seats }, (): Occupant => ({ kind: "free" }));
  return ok(
    blankTable(game, { id, seed, host, seats, ...terms.value, autoStart, readyCheck }, now),
  );
}

/** Seats the host, and sends for anyone whose seat is being kept. */
export function openTable(draft: Draft, host: Profile, bots?: BotLevel): Refusal | void {
  notifyAll(draft, { kind: "rematch" }, host.id);
  oweUpdate(draft, host.id);
  return join(draft, host) ?? (bots && fillWithBots(draft, host.id, bots));
}

export function checkSeatCount(game: Game, seats: number): Refusal | void {
  if (game.seatCounts.includes(seats)) return;
  return refuse("bad-seats", () => {
    const either = new Intl.ListFormat(language().locale, { type: "disjunction" });
    return m.badSeats({ game: game.title, counts: either.format(game.seatCounts.map(String)) });
  });
}

export function checkHost(table: TableState, playerId: string): Refusal | void {
  if (table.host !== playerId) return refuse("not-host", m.notHost);
}

export function checkOpen(table: TableState): Refusal | void {
  if (table.play) return refuse("already-started", m.alreadyStarted);
}

/** Joining twice is harmless: the player keeps the seat that they have. */
export function join(
  draft: Draft,
  profile: Profile,
  { seat, team, entropy }: Joining = {},
  by = profile.id,
): Refusal | void {
  const { table } = draft;
  const newcomer = { ...newPerson(profile, "here"), entropy: entropy ?? null };
  const known = personOf(table, profile.id);
  table.declined = table.declined.filter(({ id }) => id !== profile.id);
  table.removed = table.removed.filter((id) => id !== profile.id);
  if (!known)
    return checkWelcome(table, profile.id) ?? takeSeat(draft, newcomer, { seat, team }, by);
  if (known.presence !== "invited") return;
  Object.assign(known, newcomer);
  onceFull(draft, by);
}

export function newBot(seats: readonly Occupant[], level = USUAL_LEVEL): Bot {
  const taken = seats.map(nameOf);
  return {
    kind: "bot",
    name: BOT_NAMES.find((one) => !taken.includes(one)) ?? BOT_NAMES[0],
    level,
  };
}

export function addBot(draft: Draft, by: string, level: BotLevel, seat?: Seat): Refusal | void {
  const { table } = draft;
  return checkHost(table, by) ?? takeSeat(draft, newBot(table.seats, level), { seat }, by);
}

export function fillWithBots(draft: Draft, by: string, level: BotLevel): Refusal | void {
  let refusal = checkHost(draft.table, by) ?? checkOpen(draft.table);
  while (!refusal && hasFreeSeat(draft.table)) refusal = addBot(draft, by, level);
  return refusal;
}

/** During a ready check every list says that a start is awaited, so a guest's start is their answer. */
export function start(draft: Draft, by: string): Refusal | void {
  const { table } = draft;
  if (table.check && by !== table.host && seatOf(table, by) !== null)
    return anyoneMayStart(table) ? beginPlay(draft, by) : answerCheck(draft, by, { ready: true });
  const refusal = checkHost(table, by) ?? checkOpen(table);
  if (refusal) return refusal;
  if (!isFull(table)) return refuse("not-full", m.notFull);
  beginPlay(draft, by);
}

function takeSeat(
  draft: Draft,
  occupant: Occupant,
  wanted: Pick<Joining, "seat" | "team">,
  by: string,
): Refusal | void {
  const { table } = draft;
  const closed = checkOpen(table);
  if (closed) return closed;
  if (!hasFreeSeat(table)) return refuse("table-full", m.tableFull);
  const { team } = wanted;
  const free = table.seats.findIndex(
    ({ kind }, seat) =>
      kind === "free" && (team === undefined || teamOf(draft.game, seat) === team),
  );
  if (free < 0) return refuse("team-full", m.teamFull);
  const seat = team === undefined ? (wanted.seat ?? free) : free;
  if (seat >= table.seats.length) return NO_SUCH_SEAT;
  if (table.seats[seat].kind !== "free") {
    return refuse("seat-taken", m.seatTaken);
  }
  table.seats[seat] = occupant;
  onceFull(draft, by);
}

/** A table that has just filled starts, checks who is ready, or sends for its host. */
export function onceFull(draft: Draft, by: string): void {
  const { table } = draft;
  const host = seatOf(table, table.host);
  if (!isFull(table)) return;
  if (needsCheck(table)) {
    // Whoever filled the table is plainly there, but a host who starts by hand has yet to say so.
    if (table.autoStart || by !== table.host) draft.ready = by;
  } else if (table.autoStart) beginPlay(draft, by);
  else if (host !== null && by !== table.host) notify(draft, host, { kind: "full" });
}
