import type { Seat } from "../../game.ts";
import { shuffled } from "../../random.ts";
import { refuse, type Refusal } from "../../refusal.ts";
import { checkHost, checkOpen, checkSeatCount, NO_SUCH_SEAT, onceFull } from "./lobby.ts";
import { seatedAt } from "../play/moves.ts";
import type { Draft } from "../draft.ts";
import { seatOf, type Occupant } from "../state.ts";
import * as m from "../messages.ts";

/** The host may swap any two seats. Anyone else may only move themselves to a free one. */
export function swap({ table }: Draft, by: string, from: Seat, to: Seat): Refusal | void {
  if (Math.max(from, to) >= table.seats.length) return NO_SUCH_SEAT;
  const ownMove = seatOf(table, by) === from && table.seats[to].kind === "free";
  const refusal = checkOpen(table) ?? (ownMove ? undefined : checkHost(table, by));
  if (refusal) return refusal;
  [table.seats[from], table.seats[to]] = [table.seats[to], table.seats[from]];
}

/** For someone who was seated without any. Only a player's first share counts. */
export function addEntropy({ table }: Draft, by: string, entropy: string): Refusal | void {
  const seated = seatedAt(table, by);
  if (!seated.ok) return seated;
  if (table.play) return checkOpen(table);
  seated.value.person.entropy ??= entropy;
}

export function shuffle({ table, random }: Draft, by: string): Refusal | void {
  const refusal = checkHost(table, by) ?? checkOpen(table);
  if (refusal) return refusal;
  table.seats = shuffled(table.seats, random);
}

/** Bots give way to people. Whoever loses their seat gets another, on the same team if it has one. */
export function resize(draft: Draft, by: string, count: number, start = true): Refusal | void {
  const { table, game } = draft;
  const refusal = checkHost(table, by) ?? checkOpen(table) ?? checkSeatCount(game, count);
  if (refusal) return refusal;
  if (count === table.seats.length) return;
  const seats = Array.from(
    { length: count },
    (_, seat): Occupant => table.seats[seat] ?? { kind: "free" },
  );
  const teams = game.teams.length || 1;
  for (const [old, occupant] of table.seats.entries()) {
    if (old < count || occupant.kind !== "person") continue;
    const rank = (seat: Seat): number =>
      ((seat - old) % teams ? 2 : 0) + (seats[seat].kind === "bot" ? 1 : 0);
    const open = [...seats.keys()].filter((seat) => seats[seat].kind !== "person");
    if (open.length === 0) return refuse("too-many-players", m.tooManyPlayers);
    seats[open.toSorted((a, b) => rank(a) - rank(b))[0]] = occupant;
  }
  table.seats = seats;
  table.termsRev = (table.termsRev ?? 0) + 1;
  if (start) onceFull(draft, by);
}
