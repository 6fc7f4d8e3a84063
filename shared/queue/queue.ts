import { type Game, USUAL_LEVEL } from "../game.ts";
import { randomId } from "../ids.ts";
import { LIMITS } from "../limits.ts";
import { keyOf, nextSending, type Outbox, owe } from "../outbox.ts";
import type { Random } from "../random.ts";
import { seatWaiting } from "../seating/tables.ts";
import type { TableOrder } from "../table/organised.ts";
import type { Profile } from "../table/state.ts";
import { queueId, type QueueTerms, waitForPeople } from "./terms.ts";

export interface Holder {
  /** Names one search, which is seated at most once. A merge gives it to another player. */
  readonly ticket: string;
  readonly player: string;
}

/** One player's place in a queue. Their `Player` holds the original. */
export interface Place extends Holder {
  readonly since: number;
  /** When it lapses. */
  readonly until: number;
  /** They will wait for people no longer. */
  readonly botsNow: boolean;
}

/** What a `Player` says of itself just before it is seated. The queue stores no block. */
export interface Candidate extends Holder {
  readonly profile: Profile;
  readonly blocked: readonly string[];
  /** The guests lately merged into this player, whom another's block may still name. */
  readonly formerIds: readonly string[];
}

/** It stays until its player has heard, so that a repeated request cannot queue the ticket again. */
interface Receipt extends Holder {
  readonly table: string;
}

export interface QueueState {
  readonly terms: QueueTerms;
  /** Counts the seatings. */
  readonly rev: number;
  readonly waiting: readonly Place[];
  /** When to try seating next. */
  readonly seatAt: number | null;
  /** Tables that are decided, and have yet to open. */
  readonly orders: readonly TableOrder[];
  readonly receipts: readonly Receipt[];
  outbox: Outbox;
}

/** How one ticket stands. */
export type Standing =
  | { readonly status: "waiting"; readonly waiting: number }
  | { readonly status: "opening" }
  | { readonly status: "seated"; readonly table: string }
  | { readonly status: "out" };

export function emptyQueue(terms: QueueTerms): QueueState {
  return { terms, rev: 0, waiting: [], seatAt: null, orders: [], receipts: [], outbox: {} };
}

export function isIdle({ waiting, receipts, outbox }: QueueState): boolean {
  return waiting.length + receipts.length + Object.keys(outbox).length === 0;
}

export function stillWaiting({ waiting }: QueueState, now: number): Place[] {
  return waiting.filter(({ until }) => until > now);
}

export function nextDue({ waiting, seatAt, outbox }: QueueState): number {
  return Math.min(seatAt ?? Infinity, nextSending(outbox), ...waiting.map(({ until }) => until));
}

export function standingOf(queue: QueueState, ticket: string, now: number): Standing {
  const table = queue.receipts.find((one) => one.ticket === ticket)?.table;
  if (table)
    return queue.orders.some(({ id }) => id === table)
      ? { status: "opening" }
      : { status: "seated", table };
  const waiting = stillWaiting(queue, now);
  return waiting.some((one) => one.ticket === ticket)
    ? { status: "waiting", waiting: waiting.length }
    : { status: "out" };
}

/** Adds or renews a place, unless its ticket has been seated or the queue is full. */
export function withPlace(queue: QueueState, place: Place, now: number): QueueState {
  if (queue.receipts.some(({ ticket }) => ticket === place.ticket)) return queue;
  const before = stillWaiting(queue, now);
  const known = before.find(({ ticket }) => ticket === place.ticket);
  const isRenewal = known?.player === place.player && known.botsNow === place.botsNow;
  if (isRenewal && known.until >= place.until) return queue;
  const others = before.filter((one) => one !== known && one.player !== place.player);
  if (others.length + queue.receipts.length >= LIMITS.queuePlaces && !known) return queue;
  return { ...queue, waiting: [...others, place], seatAt: isRenewal ? queue.seatAt : now };
}

function isSame(a: Holder, b: Holder): boolean {
  return a.ticket === b.ticket && a.player === b.player;
}

export function withoutPlaces(queue: QueueState, gone: readonly Holder[]): QueueState {
  const waiting = queue.waiting.filter((place) => !gone.some((one) => isSame(one, place)));
  return waiting.length === queue.waiting.length ? queue : { ...queue, waiting };
}

function botsAt({ since, botsNow }: Place, terms: QueueTerms): number {
  return botsNow ? since : since + waitForPeople(terms);
}

/** The places whose players must be asked now: none, unless a table could come of it. */
export function placesToCheck(queue: QueueState, game: Game, now: number): Place[] {
  const waiting = stillWaiting(queue, now);
  const couldSeat =
    waiting.length >= game.usualSeats || waiting.some((one) => botsAt(one, queue.terms) <= now);
  return couldSeat ? waiting : [];
}

/** Seats those of the candidates who are still waiting, and owes each new table its opening. */
export function afterSeating(
  queue: QueueState,
  game: Game,
  candidates: readonly Candidate[],
  now: number,
  random: Random,
): QueueState {
  const places = stillWaiting(queue, now);
  const ready = places.flatMap((place) => {
    const candidate = candidates.find((one) => isSame(one, place));
    return candidate ? { ...place, ...candidate } : [];
  });
  type Ready = (typeof ready)[number];
  const seat = (
    people: readonly Ready[],
    withBots: (one: Ready) => boolean,
  ): (Ready | null)[][] => {
    const waiters = people.map((one) => ({
      id: one,
      since: one.since,
      avoids: people.filter((other) => blocks(one, other)),
      ...(withBots(one) && { botsAt: botsAt(one, queue.terms) }),
    }));
    const terms = { seats: game.usualSeats, teams: game.teams.length, room: Infinity };
    return seatWaiting(waiters, terms, now, random).tables;
  };
  // One person's hurry must not cut short the others' wait for people.
  const patient = seat(ready, ({ botsNow }) => !botsNow);
  const hurried = ready.filter((one) => one.botsNow && !patient.flat().includes(one));
  const tables = [...patient, ...seat(hurried, () => true)];

  const waiting = places.filter(
    ({ ticket }) => !tables.flat().some((one) => one?.ticket === ticket),
  );
  const times = waiting.map((one) => botsAt(one, queue.terms));
  const seatAt = times.length > 0 ? Math.min(...times) : null;
  return tables.reduce(
    (state: QueueState, seats) => withOrder(state, game, seats, randomId(random), now),
    { ...queue, waiting, seatAt },
  );
}

function blocks({ blocked }: Candidate, other: Candidate): boolean {
  return [other.profile.id, ...other.formerIds].some((id) => blocked.includes(id));
}

function withOrder(
  queue: QueueState,
  game: Game,
  seats: readonly ((Place & Candidate) | null)[],
  table: string,
  now: number,
): QueueState {
  const people = seats.filter((one) => one !== null);
  const order: TableOrder = {
    id: table,
    ...queue.terms,
    options: game.presets[0].options,
    organiser: { kind: "queue", id: queueId(queue.terms) },
    seats: seats.map((one) => one?.profile ?? USUAL_LEVEL),
    present: people.every(({ botsNow }) => botsNow),
  };
  const next = {
    ...queue,
    rev: queue.rev + 1,
    orders: [...queue.orders, order],
    receipts: [
      ...queue.receipts,
      ...people.map(({ ticket, player }) => ({ ticket, player, table })),
    ],
  };
  owe(next, keyOf("table", table), now);
  return next;
}

/** A table exists, so it is never ordered again, and its people are owed the news. */
export function afterOpening(queue: QueueState, table: string, now: number): QueueState {
  if (!queue.orders.some(({ id }) => id === table)) return queue;
  const { [keyOf("table", table)]: _, ...outbox } = queue.outbox;
  const orders = queue.orders.filter(({ id }) => id !== table);
  const next = { ...queue, rev: queue.rev + 1, orders, outbox };
  for (const receipt of queue.receipts.filter((one) => one.table === table))
    owe(next, keyOf("player", receipt.player), now);
  return next;
}

/** What a player has yet to hear of tables that are open. */
export function receiptsFor({ receipts, orders }: QueueState, player: string): Receipt[] {
  return receipts.filter(
    (one) => one.player === player && !orders.some(({ id }) => id === one.table),
  );
}

export function withoutReceipt(queue: QueueState, ticket: string): QueueState {
  return { ...queue, receipts: queue.receipts.filter((one) => one.ticket !== ticket) };
}
