import type { Seat } from "../../game.ts";
import { LIMITS } from "../../limits.ts";
import { refuse, type Refusal } from "../../refusal.ts";
import type { Draft } from "../draft.ts";
import { notifyPlayer } from "../notifications/outbox.ts";
import { offerSeat } from "../people/take-over.ts";
import { hasSeatToGive, personIn, seatOf, statusOf, type TableState } from "../state.ts";
import { checkWelcome, isKeptOut } from "./keeping-out.ts";
import * as m from "./door.messages.ts";

export function hasAsked(table: TableState, player: string | null): boolean {
  return player !== null && (table.seatRequests?.includes(player) ?? false);
}

/** Asking twice is harmless. */
export function askForSeat({ table }: Draft, by: string): Refusal | void {
  const requests = table.seatRequests ?? [];
  if (seatOf(table, by) !== null) return refuse("already-seated", m.haveSeat);
  if (statusOf(table) === "over") return refuse("game-over", m.over);
  if (table.organiser) return refuse("seats-fixed", m.seatsFixed);
  const unwelcome = checkWelcome(table, by);
  if (unwelcome || hasAsked(table, by)) return unwelcome;
  if (!table.play && hasSeatToGive(table)) return refuse("seat-free", m.seatIsFree);
  if (requests.length >= LIMITS.seatRequests) return refuse("too-many-requests", m.tooManyRequests);
  table.seatRequests = [...requests, by];
}

export function withdrawRequest({ table }: Draft, by: string): void {
  table.seatRequests &&= table.seatRequests.filter((id) => id !== by);
}

/** A seat in play comes with a hand, so those who asked get its key only if the host chooses. */
export function shareOffer(draft: Draft, by: string, seat: Seat): Refusal | void {
  const refusal = offerSeat(draft, by, seat);
  if (refusal) return refusal;
  const person = personIn(draft.table, seat);
  if (person?.offer) person.sharedOffer = person.offer;
}

/** A request passes to the player's heir, or without one goes. */
export function passRequestOn(table: TableState, id: string, heir: string | null): void {
  table.seatRequests &&= [
    ...new Set(table.seatRequests.flatMap((one) => (one === id ? (heir ?? []) : one))),
  ];
}

/** Follows every command. All who asked hear of a seat together, and the first to come has it. */
export function followRequests(draft: Draft): void {
  const { before, table } = draft;
  const waiting = table.seatRequests?.filter(
    (id) => seatOf(table, id) === null && !isKeptOut(table, id),
  );
  if (table.closed || statusOf(table) === "over") {
    for (const id of table.play ? [] : (waiting ?? [])) notifyPlayer(draft, id, { kind: "closed" });
    delete table.seatRequests;
    delete table.keptOut;
  } else if (waiting) {
    table.seatRequests = waiting;
    if (hasSeatToGive(before) || !hasSeatToGive(table)) return;
    for (const id of waiting) notifyPlayer(draft, id, { kind: "seat-free" });
  }
}
